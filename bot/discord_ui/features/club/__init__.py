"""A server's own settings."""
