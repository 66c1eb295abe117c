"""Draws a range of hands, and a person's progress."""
