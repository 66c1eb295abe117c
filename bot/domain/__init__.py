"""Holds the application's own frozen types, their events, and the pure moves between them. It does no I/O."""
