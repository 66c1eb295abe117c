"""Holds what is kept of each person's practice."""
