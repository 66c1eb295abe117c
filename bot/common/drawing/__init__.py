"""Holds what every picture is drawn with: colours, shapes and type."""
