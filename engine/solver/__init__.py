"""Solves the turn and the river between two players, over every holding."""
