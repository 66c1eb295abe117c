"""Hand histories in PHH: read, replayed and written."""
