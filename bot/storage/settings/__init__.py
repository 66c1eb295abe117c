"""Stores what servers and people have chosen."""
