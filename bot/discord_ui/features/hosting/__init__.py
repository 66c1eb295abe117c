"""What the host, or a moderator, can do to a table."""
