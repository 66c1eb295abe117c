"""Implements a game's scores and standings, and a server's leaderboard."""
