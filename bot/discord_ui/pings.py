"""One ping for a person who is keeping others waiting. It is saved, so that a restart can remove it."""

import logging
from dataclasses import replace
from functools import partial

from bot.discord_ui.posts import Post
from bot.discord_ui.publisher import Shown
from bot.discord_ui.transport import FAILURES, Transport, describe
from bot.storage.people import People
from bot.storage.records import Ping, Table
from bot.tables.background import Background
from bot.tables.schedule import others_wait
from bot.tables.service import Tables

log = logging.getLogger(__name__)

PING_AFTER = 10


class Pings:
    def __init__(self, tables: Tables, people: People, transport: Transport, background: Background) -> None:
        self._tables, self._people, self._transport, self._background = tables, people, transport, background
        self._timed: dict[int, int] = {}  # The turn that each game's timer was set for.

    def shown(self, shown: Shown) -> None:
        table = self._tables.held(shown.view.id)
        if (
            table
            and others_wait(table)
            and shown.view.game.turn == table.game.turn != self._timed.get(table.id)
        ):
            self._timed[table.id] = table.game.turn
            self._background.after(PING_AFTER, ("ping", table.id), partial(self._ping, table.id))

    def changed(self, table: Table) -> None:
        if not others_wait(table) or self._timed.get(table.id) != table.game.turn:
            self._timed.pop(table.id, None)
            self._background.cancel(("ping", table.id))
        if table.ping and (table.ping.turn != table.game.turn or not others_wait(table)):
            self._background.start(("unping", table.id), partial(self._remove, table, table.ping))

    async def _ping(self, game_id: int) -> None:
        table = self._tables.held(game_id)
        actor = table.game.actor if table else None
        if table is None or actor is None or table.ping or not (await self._people.get(actor.id)).pings:
            return
        post, turn = Post(f"<@{actor.id}>, it is your turn."), table.game.turn
        try:
            sent = await self._transport.send(
                table.public.channel_id, post, once=(game_id, "ping", turn), ping=actor.id
            )
        except FAILURES as error:
            log.info("%s: a ping was not sent (%s)", self._tables.where(game_id), describe(error))
        else:
            await self._tables.apply(game_id, partial(replace, ping=Ping(turn, sent.id)))

    async def _remove(self, table: Table, ping: Ping) -> None:
        mine = False

        def forget(table: Table) -> Table:
            nonlocal mine
            mine = table.ping == ping  # Every move until this one is saved asks for the same removal.
            return replace(table, ping=None) if mine else table

        await self._tables.apply(table.id, forget)
        try:
            if mine:
                await self._transport.delete(table.public.channel_id, ping.message_id)
        except FAILURES as error:
            log.info("%s: a ping was not removed (%s)", self._tables.where(table.id), describe(error))
