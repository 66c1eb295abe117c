"""Puts hints and verdicts into plain words, for coaching, practice and the shell alike."""
