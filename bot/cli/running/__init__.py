"""Holds the commands for whoever runs the bot: serving, the demo, and upkeep."""
