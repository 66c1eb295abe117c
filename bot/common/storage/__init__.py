"""Holds the database's connections, tables and transactions. Each subject has its own queries."""
