"""Provides the Hint, the reason for it, and a verdict on each decision, as data."""
