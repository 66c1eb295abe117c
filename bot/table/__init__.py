"""Plays a game at one table. Every other subject builds on it."""
