"""Holds the line charts."""
