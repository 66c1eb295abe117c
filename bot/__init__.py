"""Holds the application: storage, the table service and the Discord front end."""

__version__ = "0.2.0"
