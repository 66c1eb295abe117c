"""Draws the table, its cards and its players, as PNG files. Any thread may draw."""
