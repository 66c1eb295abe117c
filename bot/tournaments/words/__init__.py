"""Holds what a tournament's director types, and the sentences that describe a tournament."""
