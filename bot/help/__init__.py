"""Implements `/holdem help`, and the ways that lead to it: a mention, a DM, and a new server's greeting."""
