"""Holds people's avatars, held in memory only.

No picture waits for one: until it arrives, they have initials.
"""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import FIFOCache

from bot.common.background import Background, Worker
from bot.discord_io.outgoing.transport import FAILURES, bounded, describe, steady
from bot.table.pictures.faces import AVATAR_SIZE, BadAvatar, Face, avatar
from engine.table.seats import PlayerId

log = logging.getLogger(__name__)

MOST_KEPT = 500  # Each takes up to 80 KB.
# All in seconds.
FETCH_WITHIN = 5
RETRY_AFTER = 10 * 60
KEPT_FOR = 60 * 60  # After their last click. It also clears the processes that `forget` does not reach.

_Key = tuple[int, int]  # A server, or 0 for a DM, and a person: they may look different in each.


@dataclass(slots=True)
class _Known:
    asset: discord.Asset
    face: Face | None = None
    next_try: float = 0


class Avatars:
    def __init__(self, background: Background) -> None:
        self._background, self._thread = background, Worker("avatars")
        self._known: FIFOCache[_Key, _Known] = FIFOCache(MOST_KEPT)

    def notice(self, interaction: discord.Interaction) -> None:
        """Notes the address of a person's avatar.

        Every click says where its person's avatar is, so Discord's API is never asked.
        """
        person = interaction.user
        key, asset = (interaction.guild_id or 0, person.id), person.display_avatar
        if asset == person.default_avatar:  # Initials say more than Discord's logo.
            self._drop(key)
            return
        known = self._known.get(key)
        # It is stored again at each click, so the longest unseen is the first to go.
        self._known[key] = known if known and known.asset == asset else _Known(asset)
        self._background.after(KEPT_FOR, ("avatar", key), partial(self._expire, key))

    def faces(self, guild_id: int | None, people: Iterable[PlayerId]) -> dict[PlayerId, Face]:
        """Returns the avatars that have been downloaded, and starts fetching the rest."""
        faces = {}
        for person in people:
            known = self._known.get((guild_id or 0, person))
            if known and known.face:
                faces[person] = known.face
            elif known and steady() >= known.next_try:
                known.next_try = steady() + RETRY_AFTER
                self._background.start("avatar", partial(self._fetch, known))
        return faces

    def forget(self, person: PlayerId) -> None:
        for key in [key for key in self._known if key[1] == person]:
            self._drop(key)

    async def _fetch(self, known: _Known) -> None:
        try:
            png = await bounded(known.asset.replace(size=AVATAR_SIZE, format="png").read(), FETCH_WITHIN)
            known.face = await self._thread.run(avatar, png)
        except (*FAILURES, BadAvatar) as error:
            log.info("An avatar was not fetched (%s)", describe(error))

    async def _expire(self, key: _Key) -> None:
        self._drop(key)

    def _drop(self, key: _Key) -> None:
        self._known.pop(key, None)
        self._background.cancel(("avatar", key))
