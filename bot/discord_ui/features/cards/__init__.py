"""A person's own two cards."""
