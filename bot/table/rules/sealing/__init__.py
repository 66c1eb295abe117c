"""Holds a game's sealed decks: what the table knows of them, and the moves that seal, post and cut them."""
