"""Whole games between computer and scripted players."""
