"""Holds the optional health and metrics endpoint, and `holdem health`, which asks it."""
