"""Holds the table, cards and charts as PNG files. Any thread may draw."""
