"""Asks the channels whether the database has been restored. See `services.recovery`."""
