"""Defines the session, its events, and the moves between its states. Nothing here does I/O."""
