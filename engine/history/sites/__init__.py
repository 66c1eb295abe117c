"""Reads the hand histories that poker sites write, into PHH's fields."""
