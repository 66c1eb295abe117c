"""Implements home rules: the straddle, running it twice, and cards turned up after a hand."""
