"""Implements the chart of starting hands."""
