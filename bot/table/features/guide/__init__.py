"""Teaches how to play."""
