"""Implements a deal that can be checked: new fingerprints, cutting the decks, and `/holdem verify`."""
