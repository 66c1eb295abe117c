"""Keeps each game's channel showing it."""
