"""Holds the parts of the way in from Discord, and of the way out, that know nothing of a game."""
