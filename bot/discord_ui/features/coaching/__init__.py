"""Implements Hints, verdicts, reviews and statistics, all in private."""
