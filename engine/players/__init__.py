"""Holds the computer players: how each departs from the strategy. They decide from a seat's view alone."""
