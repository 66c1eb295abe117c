"""The table, the turn and the result of each hand."""
