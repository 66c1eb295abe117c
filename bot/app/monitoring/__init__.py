"""Serves the optional health and metrics endpoint."""
