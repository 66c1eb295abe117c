"""Implements a server's own settings."""
