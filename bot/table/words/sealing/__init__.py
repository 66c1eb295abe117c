"""Describes a sealed deal in words: its fingerprint, its cuts, and what a proof shows."""
