"""Holds the picture of the table, and its parts."""
