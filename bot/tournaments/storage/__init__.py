"""Holds tournaments: their saved form, their rows, and their erasure."""
