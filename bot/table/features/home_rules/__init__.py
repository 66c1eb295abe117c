"""Implements home rules: their switches, the straddle, running it twice, and cards turned up after a hand."""
