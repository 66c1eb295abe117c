"""Holds the learned strategy, and the reads and ranges that follow from it. It sees only what a seat may."""
