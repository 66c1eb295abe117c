"""Holds the way out: posts, their pacing, the publisher of each game, and private messages."""
