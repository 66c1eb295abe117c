"""The line charts."""
