"""What each command and button does. Importing a module registers its buttons with the router."""

from bot.discord_ui.handlers import (
    cards,
    coaching,
    history,
    hosting,
    lobby,
    odds,
    play,
    scores,
    seats,
    settings,
)

__all__ = ["cards", "coaching", "history", "hosting", "lobby", "odds", "play", "scores", "seats", "settings"]
