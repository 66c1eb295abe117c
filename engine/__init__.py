"""Poker itself: no I/O, no clock, no global randomness."""
