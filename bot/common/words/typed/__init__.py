"""Reads what people type, and says what is wrong with it."""
