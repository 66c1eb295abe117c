"""Carries one game to its channel, through its feed and the writer of its pages."""
