"""Adds `/club settings`, `/club table` and `/holdem settings` to the bot."""

from bot.settings.club.handlers import ClubHandlers
from bot.settings.preferences.handlers import PreferenceHandlers
from bot.table.parts import Parts


def setup(parts: Parts) -> None:
    parts.router.add(
        ClubHandlers(parts.clubs, parts.languages, parts.publisher, parts.links),
        PreferenceHandlers(parts.people, parts.publisher),
    )
