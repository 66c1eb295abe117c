"""Holds nights: their saved form, their rows, and their erasure."""
