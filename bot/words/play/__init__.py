"""Describes play at a table, in words: its scene, its rules, each hand's story, and a person's seat."""
