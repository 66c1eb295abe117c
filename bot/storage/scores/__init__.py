"""Finished games, counted up for the leaderboard and for seasons."""
