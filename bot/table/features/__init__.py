"""Holds a folder for each thing that a player does at a table, with its handlers and its screens."""
