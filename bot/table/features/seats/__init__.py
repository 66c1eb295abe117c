"""Implements taking a seat, giving it up, sitting out and rebuying."""
