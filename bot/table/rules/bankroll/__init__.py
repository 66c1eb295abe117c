"""Holds a server's bankrolls: what people start with, and what a game takes and gives back."""
