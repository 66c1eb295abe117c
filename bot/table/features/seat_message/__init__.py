"""Implements the private message under the table: a person's cards, and what they can do with them."""
