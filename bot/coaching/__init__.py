"""Gives hints, verdicts, reviews, replays, odds and statistics, all in private."""
