"""Handles a person's own settings."""
