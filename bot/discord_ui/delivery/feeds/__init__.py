"""How the publisher reaches one game's channel: its feed, the writer of its pages, and its live message."""
