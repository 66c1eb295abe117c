"""What each command and button does. Importing a module registers its buttons with the router."""

from bot.discord_ui.handlers import coaching, hosting, lobby, play, scores

__all__ = ["coaching", "hosting", "lobby", "play", "scores"]
