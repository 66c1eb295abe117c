"""What the channels can tell of whether the database has been restored. See `services.recovery`."""
