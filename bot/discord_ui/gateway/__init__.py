"""Holds the way in: the client, the router, limits and permissions."""
