"""Shows what the bot keeps about a person, and lets them have it erased."""
