"""Finds a place for each of a tournament's tables that has none: a new one, or one whose thread is gone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.storage.errors import Conflict, StorageError
from bot.discord_io.outgoing.transport import (
    FAILURES,
    UNKNOWN_CHANNEL,
    Transport,
    describe,
    error_code,
    is_refusal,
    limited_for,
)
from bot.table.rules.events import NeedsShowing
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry
from bot.table.storage.threads import OpenedThreads
from bot.tournaments.rules import moves, tables
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.tables.screens import thread_name
from engine.rules.errors import Refused

log = logging.getLogger(__name__)

RETRY_AFTER_FAULT, RETRY_AFTER_REFUSAL = 5, 60  # Seconds.


class TableThreads:
    def __init__(
        self,
        tournaments: TournamentRegistry,
        registry: Registry,
        opened: OpenedThreads,
        transport: Transport,
        background: Background,
        was_removed: Callable[[int], Awaitable[bool]],
    ) -> None:
        """`was_removed` says whether the bot has been removed from a server."""
        self._tournaments, self._registry, self._opened = tournaments, registry, opened
        self._transport, self._background, self._was_removed = transport, background, was_removed
        self._looking: set[int] = set()  # For which games.
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # By channel.

    def listen(self, events: Bus[Session]) -> None:
        events.listen(NeedsShowing, lambda session, _event: self._look_for(session.public))

    def _look_for(self, view: PublicView) -> None:
        if view.tournament_id and not (view.has_channel or view.game.ending or view.id in self._looking):
            self._looking.add(view.id)
            self._background.start(("room", view.id), partial(self._try, view.tournament_id, view))

    async def _try(self, tournament_id: int, view: PublicView) -> None:
        wait = 0.0
        try:
            if self._needs_channel(view.id):
                await self._assign_channel(await self._tournaments.get(tournament_id), view)
        except (*FAILURES, StorageError, Conflict) as error:
            wait = limited_for(error) or (RETRY_AFTER_REFUSAL if is_refusal(error) else RETRY_AFTER_FAULT)
            log.warning("Game %s: it has no thread (%s); next try in %.0f s", view.id, describe(error), wait)
        if wait or self._needs_channel(view.id):
            self._background.after(
                wait or RETRY_AFTER_FAULT, ("room", view.id), partial(self._try, tournament_id, view)
            )
        else:
            self._looking.remove(view.id)

    def _needs_channel(self, game_id: int) -> bool:
        session = self._registry.held(game_id)
        return session is not None and not session.public.has_channel

    async def _assign_channel(self, tournament: ClubTournament, view: PublicView) -> None:
        """Gives a table a channel.

        The only table plays in the channel itself, as does one of several that can have no thread.
        """
        # A table that has lost its place may have lost that very channel, which only Discord can say.
        is_new = tables.game_at(view).number not in tournament.channels
        if len(tournament.games) == 1 and is_new and await self._in_the_channel(tournament, view):
            return
        try:
            # One at a time, so that none is opened for a table that has gone meanwhile.
            async with self._queues.setdefault(tournament.channel_id, asyncio.Lock()):
                if not self._needs_channel(view.id):
                    return
                thread_id = await self._thread_for(tournament, tables.game_at(view).number)
        except FAILURES as error:
            if _is_gone(error) or (is_refusal(error) and await self._was_removed(tournament.guild_id)):
                with suppress(Refused):  # Another of its tables may have found out first.
                    await self._tournaments.apply(
                        tournament.id, partial(moves.call_off, why=CalledOff.CHANNEL_GONE)
                    )
            elif not (
                (is_refusal(error) or limited_for(error)) and await self._in_the_channel(tournament, view)
            ):
                raise
        else:
            await self._registry.apply(
                view.id, partial(tables.assign_channel, tournament=tournament, channel_id=thread_id)
            )

    async def _in_the_channel(self, tournament: ClubTournament, view: PublicView) -> bool:
        """Puts a table in the tournament's own channel. Returns False if another game is there."""
        try:
            await self._registry.apply(
                view.id,
                partial(tables.assign_channel, tournament=tournament, channel_id=tournament.channel_id),
            )
        except Conflict:
            return False
        return True

    async def _thread_for(self, tournament: ClubTournament, table: int) -> int:
        """Opens a table's thread, or reuses one that was left empty when Discord's answer was lost."""
        name = thread_name(tournament, table)
        for thread_id in self._transport.own_threads(tournament.channel_id, name):
            if (
                thread_id not in tournament.channels.values()
                and await self._opened.parent_of(thread_id) is None
            ):
                return thread_id
        return await self._transport.open_bare_thread(tournament.channel_id, name)


def _is_gone(error: BaseException) -> bool:
    return error_code(error) == UNKNOWN_CHANNEL
