"""Says what results are worth: each hand's stacks, and the leaderboard's policy."""
