"""Holds the languages, and the words and markup that every subject uses."""
