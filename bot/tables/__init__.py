"""One game to a channel: what people ask of it, and what it does when nobody asks."""
