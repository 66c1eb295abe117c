"""Implements `/practice`: puzzles, the daily puzzle, one's own mistakes, and lessons.

All of it is private.
"""
