"""Plays whole games between computer and scripted players."""
