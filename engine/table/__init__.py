"""Plays hand after hand at one table, which does not know whether it is in a cash game or a tournament."""
