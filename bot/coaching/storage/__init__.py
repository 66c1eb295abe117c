"""Keeps each person's verdicts and statistics."""
