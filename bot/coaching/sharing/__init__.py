"""Implements Share: one decision of a hand, put to a channel for its votes."""
