"""Words a private message in the language of the person who will read it."""

from collections.abc import Callable

from bot.common.settings.preferences import Preferences
from bot.common.words.catalogues import closest
from bot.common.words.language import speaking, spoken
from bot.discord_io.outgoing.posts import Post

Wording = Post | Callable[[], Post]  # A function is called in its reader's language.


def worded(wording: Wording, language: str) -> Post:
    with speaking(language):
        return wording if isinstance(wording, Post) else wording()


def own_language(person: Preferences) -> str:
    """Returns the language that a person chose, or else their Discord's, or else the one being spoken."""
    return closest(person.language) or closest(person.discord_locale) or spoken()
