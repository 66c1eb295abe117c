"""What the bot keeps about a person, and forgetting it."""
