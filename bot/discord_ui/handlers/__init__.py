"""What each command and button does. Importing a module registers its buttons with the router."""

from bot.discord_ui.handlers import coaching, history, hosting, lobby, play, scores, seats

__all__ = ["coaching", "history", "hosting", "lobby", "play", "scores", "seats"]
