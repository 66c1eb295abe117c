"""Frees the seat of someone who has left the server.

Hearing of that takes a privileged intent, so the bot asks, once, about a person who keeps others waiting.
"""

import logging
from contextlib import suppress
from functools import partial

from bot.discord_ui.transport import FAILURES, Transport, describe
from bot.storage.errors import StorageError
from bot.storage.records import Table
from bot.tables import moves
from bot.tables.background import Background
from bot.tables.schedule import others_wait
from bot.tables.service import Tables
from engine.rules.errors import Refused

log = logging.getLogger(__name__)

ASK_AFTER = 30


class Departures:
    def __init__(self, tables: Tables, transport: Transport, background: Background) -> None:
        self._tables, self._transport, self._background = tables, transport, background
        self._timed: dict[int, int] = {}  # The turn that each game's timer was set for.

    def changed(self, table: Table) -> None:
        key, actor = ("departure", table.id), table.game.actor
        if actor is None or not others_wait(table):
            self._timed.pop(table.id, None)
            self._background.cancel(key)
        elif self._timed.get(table.id) != table.game.turn:
            self._timed[table.id] = table.game.turn
            self._background.after(ASK_AFTER, key, partial(self._ask, table, actor.id))

    async def _ask(self, table: Table, user_id: int) -> None:
        try:
            if await self._transport.has_left(table.public.guild_id, user_id):
                with suppress(Refused):  # They may have lost their seat meanwhile.
                    await self._tables.apply(table.id, partial(moves.leave, person_id=user_id))
        except (*FAILURES, StorageError) as error:
            log.info("%s: cannot look for a player (%s)", self._tables.where(table.id), describe(error))
