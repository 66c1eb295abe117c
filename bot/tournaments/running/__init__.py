"""Runs a club's tournaments: one runner for each tournament and all its tables."""
