"""Holds the application, with a folder for each subject. `docs/contributors/architecture.md` is the map."""

__version__ = "0.2.0"
