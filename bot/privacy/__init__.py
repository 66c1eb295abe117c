"""Says what the bot keeps about people, and forgets them and departed servers in every subject."""
