"""Implements a table in a thread of its own, and the one card that it leaves in the channel."""
