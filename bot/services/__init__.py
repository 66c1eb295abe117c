"""Runs games: a runner for each table, the registry of them, timers and workers."""
