"""Runs the real bot in a browser against a simulated Discord."""
