"""Hands as records: told in words, and read from or written to PHH."""
