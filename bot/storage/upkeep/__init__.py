"""Holds what whoever runs the bot asks of the database: its health, and a copy of it."""
