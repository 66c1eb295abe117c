"""Holds everything that is kept, and the only code that speaks SQL."""
