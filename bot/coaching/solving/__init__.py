"""Implements the Solve button: a turn or river decision from a finished hand, worked out in full."""
