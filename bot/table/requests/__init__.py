"""Takes each command and click to its handler."""
