"""Backs up, restores and checks the whole database, for whoever runs the bot."""
