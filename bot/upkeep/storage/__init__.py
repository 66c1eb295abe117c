"""Checks the database, copies it, and puts a copy back."""
