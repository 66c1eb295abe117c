"""Holds finished games, counted up for the leaderboard and for seasons."""
