"""Implements a named run of games for points: its table, its announcements, and its results as a file."""
