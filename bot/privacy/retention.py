"""Deletes a server's games and settings some time after it has removed the bot, and old hands
that were imported or shared.
"""

import asyncio
import logging
from collections.abc import Callable

from bot.coaching.storage.sharing import SharedHands
from bot.common.background import Background
from bot.common.storage.errors import StorageError
from bot.privacy.scrubbing import Scrubber
from bot.privacy.storage.departed import DepartedServers
from bot.table.running.registry import Registry
from bot.table.storage.bankroll.bank import Bank
from bot.table.storage.imported import ImportedHands

log = logging.getLogger(__name__)

KEPT_DAYS = 30  # So that a removal by mistake can be undone.
DAY = 24 * 60 * 60


class Retention:
    def __init__(
        self,
        departed: DepartedServers,
        registry: Registry,
        bank: Bank,
        imported: ImportedHands,
        shared: SharedHands,
        scrubber: Scrubber,
        background: Background,
        *,
        ours: Callable[[int], bool],
        has_bot: Callable[[int], bool],
        now: Callable[[], float],
    ) -> None:
        """`ours` says whether a server belongs to this process, and `has_bot` whether the bot is in it."""
        self._departed, self._registry, self._background = departed, registry, background
        self._ours, self._has_bot, self._now = ours, has_bot, now
        self._bank, self._scrubber, self._one_at_a_time = bank, scrubber, asyncio.Lock()
        self._imported, self._shared = imported, shared

    def review(self) -> None:
        """Checks for servers whose data is due to be deleted.

        Call it once Discord has listed the bot's servers, and when they change. It then repeats daily.
        """
        self._background.after(0, "retention", self._review)

    async def _review(self) -> None:
        self._background.after(DAY, "retention", self._review)
        try:
            async with self._one_at_a_time:
                await self._bank.drop_old_marks()
                await self._imported.drop_old()
                await self._shared.drop_old()
                await self._note_and_purge()
        except StorageError as error:
            log.warning("Cannot look for departed servers (%s); trying again tomorrow", error)
        await self._scrubber.scrub_when_possible()  # At start-up, this finishes what the last run could not.

    async def _note_and_purge(self) -> None:
        stored, since = await self._departed.with_data(), await self._departed.since()
        gone = {guild_id for guild_id in stored if self._ours(guild_id) and not self._has_bot(guild_id)}
        await self._departed.discard(set(filter(self._ours, since)) - gone)
        await self._departed.add(gone - since.keys(), self._now())
        still_closing = {session.public.guild_id for session in self._registry.open}
        for guild_id in (gone & since.keys()) - still_closing:
            if self._now() - since[guild_id] >= KEPT_DAYS * DAY and not self._has_bot(guild_id):
                deleted = await self._departed.purge(guild_id)
                log.info("Server %s removed the bot, so its %s games are deleted", guild_id, deleted)
