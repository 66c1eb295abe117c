"""Puts play at a table into words: its scene, its rules, each hand's story, and every refusal."""
