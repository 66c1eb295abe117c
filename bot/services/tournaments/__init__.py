"""Runs a club's tournaments: one runner for each night and all its tables."""
