"""Holds practice away from the table: a rating, a streak, and when a mistake comes back."""
