"""A Discord on loopback, for the real `holdem run` process: its HTTP client, rate limiter and websocket."""
