"""Holds the moves of a session, whether people ask for them or they fall due, and what they lead to."""
