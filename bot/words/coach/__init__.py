"""Holds the Hint and the verdicts in plain words."""
