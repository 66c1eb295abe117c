"""Runs games: a runner for each table, their registry, and the moves that fall due."""
