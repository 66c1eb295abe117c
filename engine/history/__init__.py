"""Reads, replays and writes hand histories in PHH."""
