"""Takes things out for good: a game, a server that has gone, or a person."""
