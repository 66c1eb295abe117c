"""Holds the moves of the rules that a home game may switch on."""
