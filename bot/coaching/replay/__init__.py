"""Implements a finished hand in pictures, a step at a time."""
