"""Implements what the host, or a moderator, can do to a table."""
