"""Holds what every subject uses: the database, settings, timers, workers, languages and drawing tools."""
