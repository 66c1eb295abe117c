"""Holds what results are worth: each hand's stacks, the leaderboard's policy, and a season's."""
