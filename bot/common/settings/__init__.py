"""Holds what servers and people have chosen."""
