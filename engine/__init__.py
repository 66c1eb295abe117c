"""Implements poker itself, with no I/O, no clock and no global randomness."""
