"""The Hint and the verdicts in plain words."""
