"""A tournament: entries, rising blinds and places around a table."""
