"""Marks the handlers of commands and buttons, and checks their limits and permissions."""
