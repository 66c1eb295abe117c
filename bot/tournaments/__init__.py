"""Runs a club's `/tournament` from its announcement to its standings, and its scheduled cash games."""
