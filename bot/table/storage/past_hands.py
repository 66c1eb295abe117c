"""Reads finished hands from the latest back, for a reader who takes only so many."""

import asyncio
from collections.abc import AsyncIterator

from sqlalchemy import ColumnElement, func, select

from bot.common.storage.database import Database
from bot.common.storage.schema import entries, games, hands
from bot.table.rules.session import HandRecord
from bot.table.storage import saves

_HANDS_AT_ONCE = 20


class PastHands:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_game(self, game_id: int) -> AsyncIterator[HandRecord]:
        return self._read(hands.c.game_id == game_id)

    async def dealt_to(self, user_id: int, tournament_id: int | None = None) -> AsyncIterator[HandRecord]:
        """Yields the hands dealt to a person in one tournament, or else in every server, a table at
        a time.
        """
        theirs = select(entries.c.game_id).where(entries.c.user_id == user_id)
        if tournament_id:
            theirs = theirs.join(games).where(games.c.night_id == tournament_id)
        async with self._database.read() as connection:
            game_ids = list(await connection.scalars(theirs.order_by(entries.c.game_id.desc())))
        at_the_table = hands.c.stacks.contains(f'"{user_id}"')  # This spares opening the other hands.
        for game_id in game_ids:
            async for record in self._read((hands.c.game_id == game_id) & at_the_table):
                if user_id in record.played.dealt:
                    yield record

    async def tournament_number(self, tournament_id: int) -> int:
        """Returns the game number of a tournament's first table, under which its results are kept."""
        first = select(func.min(games.c.id)).where(games.c.night_id == tournament_id)
        async with self._database.read() as connection:
            return await connection.scalar(first) or 0

    async def _read(self, wanted: ColumnElement[bool]) -> AsyncIterator[HandRecord]:
        """Yields hands a few at a time, so that a long game holds neither a connection nor the event loop."""
        # Forgetting someone blanks a record that was damaged.
        query = select(hands.c.number, hands.c.record).where(wanted, hands.c.record != b"")
        batch = query = query.order_by(hands.c.number.desc()).limit(_HANDS_AT_ONCE)
        while True:
            async with self._database.read() as connection:
                rows = (await connection.execute(batch)).all()
            for record in await asyncio.to_thread(list, (saves.unpack(row.record) for row in rows)):
                yield record
            if len(rows) < _HANDS_AT_ONCE:
                return
            batch = query.where(hands.c.number < rows[-1].number)
