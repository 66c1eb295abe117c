"""The chart of starting hands."""
