"""The picture of the table, and its parts."""
