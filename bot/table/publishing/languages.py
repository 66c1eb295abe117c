"""Says who is spoken to in which language.

A table speaks its server's. It is set around the publisher and every listener, and so for the jobs that they
start. A person is answered in their own, which the router sets. So only two things need care: a public post
in answer to a click, which goes in `Request.in_public`, and a private one that nobody asked for, which is
given to `Notes` or `DirectMessages` as a function.
"""

import logging
from contextlib import AbstractContextManager

from bot.common.settings.people import People
from bot.common.settings.preferences import Preferences
from bot.common.storage.errors import StorageError
from bot.common.words.catalogues import ENGLISH, closest
from bot.common.words.language import speaking, spoken
from bot.discord_io.outgoing.wording import own_language
from bot.table.rules.session import PublicView
from bot.table.storage.clubs import Clubs

log = logging.getLogger(__name__)


class Languages:
    def __init__(self, clubs: Clubs, people: People) -> None:
        self._clubs, self._people = clubs, people
        # In memory, since a listener cannot wait. Only the process that has a server hears of a change.
        self._of_servers: dict[int, str] = {}

    async def restore(self) -> None:
        self._of_servers = await self._clubs.languages()

    def of_server(self, guild_id: int) -> str:
        return closest(self._of_servers.get(guild_id, "")) or ENGLISH

    async def choose(self, guild_id: int, language: str) -> None:
        await self._clubs.change(guild_id, language=language)
        self._of_servers[guild_id] = language

    def at(self, view: PublicView) -> AbstractContextManager[None]:
        """Sets the language of a game's channel.

        All that happens in a DM is for one person, whose language is being spoken already.
        """
        return speaking(spoken() if view.in_dm else self.of_server(view.guild_id))

    async def of_table(self, view: PublicView) -> str:
        with speaking(self.of_server(view.guild_id)):
            return own_language(await self._people.get(view.host)) if view.in_dm else spoken()

    async def heard_from(self, user_id: int, locale: str) -> str:
        """Gives their language. Discord tells it only with a click, so it is kept for their DMs."""
        locale = ENGLISH if closest(locale) == ENGLISH else locale  # The default, which needs no row.
        chosen = ""
        try:
            person = await self._people.get(user_id)
            chosen = person.language
            if person.discord_locale != locale:
                await self._people.change(user_id, discord_locale=locale)
        except StorageError as error:
            log.info("A person's language was not looked up (%s)", error)
        return own_language(Preferences(language=chosen, discord_locale=locale))
