"""Nights: their saved form, their rows, and their erasure."""
