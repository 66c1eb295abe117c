"""The leak report, for an upload or for the hands played here."""
