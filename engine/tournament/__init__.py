"""Implements a tournament: entries, rising blinds, places and seating around one table or many."""
