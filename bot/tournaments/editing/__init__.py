"""Implements **Edit**, by which a director changes a tournament or a cash game before it starts."""
