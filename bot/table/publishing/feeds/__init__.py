"""Carries one game to its channel, through its feed, the writer of its pages, and its live message."""
