"""Implements the table, the turn and the result of each hand."""
