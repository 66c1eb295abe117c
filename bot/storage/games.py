"""Saving and loading games and their finished hands."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from sqlalchemy import func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import saves
from bot.storage.database import Database
from bot.storage.errors import Conflict
from bot.storage.leaderboard import record_results
from bot.storage.records import Cursor, Table
from bot.storage.schema import entries, games, hands


@dataclass(frozen=True, slots=True)
class Saved:
    table: Table
    revision: int


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, table: Table) -> Saved:
        """Give a new table its id. Raises `Conflict` when its channel has an open game."""
        public = table.public
        place = {
            "guild_id": public.guild_id,
            "channel_id": public.channel_id,
            "open_channel_id": public.channel_id,
        }
        new = insert(games).values(**place, revision=0, snapshot="", begun=False, page=0, published=False)
        async with self._database.write() as connection:
            game_id = (await connection.execute(new.returning(games.c.id))).scalar_one()
            table = replace(table, public=replace(public, id=game_id))
            await connection.execute(
                update(games).where(games.c.id == game_id).values(snapshot=saves.dump(table))
            )
            await self._enter(connection, None, table)
        return Saved(table, 0)

    async def save(self, seen: Saved, table: Table, *, patient: bool = False) -> Saved:
        """Write the table and any hand it has just finished, unless it has changed since `seen`."""
        game, row = table.game, games.c
        values = {"snapshot": saves.dump(table), "revision": seen.revision + 1, "begun": game.begun}
        if game.ending:
            values["open_channel_id"] = None
        async with self._database.write(patient=patient) as connection:
            written = await connection.execute(
                update(games).where(row.id == table.id, row.revision == seen.revision), values
            )
            if not written.rowcount:
                raise Conflict
            if game.hands_played > seen.table.game.hands_played:
                stacks = {e.id: e.stack for e in game.entrants if e.seated or e.id in game.dealt}
                key = {"game_id": table.id, "number": game.hands_played}
                await connection.execute(
                    insert(hands),
                    {**key, "stacks": json.dumps(stacks), "graded": False, "record": saves.pack(table)},
                )
            await self._enter(connection, seen.table, table)
            if game.ending and not seen.table.game.ending:
                await record_results(connection, table)
        return Saved(table, seen.revision + 1)

    async def load(self, game_id: int) -> Saved | None:
        async with self._database.read() as connection:
            query = select(games.c.snapshot, games.c.revision).where(games.c.id == game_id)
            row = (await connection.execute(query)).first()
        return Saved(saves.load(row.snapshot), row.revision) if row else None

    async def latest_in(self, channel_id: int, *, begun: bool = False) -> int | None:
        """The id of a channel's current or last game; with `begun`, of one that got past its lobby."""
        query = select(func.max(games.c.id)).where(games.c.channel_id == channel_id)
        async with self._database.read() as connection:
            latest: int | None = await connection.scalar(query.where(games.c.begun) if begun else query)
        return latest

    async def unfinished(self) -> dict[int, tuple[int, int]]:
        """The server and revision of each game that is open, or has something left to post."""
        query = select(games.c.id, games.c.guild_id, games.c.revision).where(~games.c.published)
        async with self._database.read() as connection:
            return {row.id: (row.guild_id, row.revision) for row in await connection.execute(query)}

    async def set_aside(self, game_id: int) -> None:
        """Free the channel of a game that cannot be read. Its snapshot is kept as it is."""
        async with self._database.write() as connection:
            await connection.execute(
                update(games).where(games.c.id == game_id).values(open_channel_id=None, published=True)
            )

    async def cursor(self, game_id: int) -> Cursor:
        query = select(games.c.page, games.c.message_id, games.c.published).where(games.c.id == game_id)
        async with self._database.read() as connection:
            return Cursor(*(await connection.execute(query)).one())

    async def move_cursor(self, game_id: int, cursor: Cursor) -> None:
        """Never backwards, which a second process that is behind might ask for."""
        behind = games.c.page <= cursor.page if cursor.message_id else games.c.page < cursor.page
        row = update(games).where(games.c.id == game_id, behind, ~games.c.published)
        async with self._database.write(patient=True) as connection:
            await connection.execute(
                row, {"page": cursor.page, "message_id": cursor.message_id, "published": cursor.done}
            )

    async def hand(self, game_id: int, number: int) -> Table | None:
        """The table as a finished hand left it."""
        query = select(hands.c.record).where(hands.c.game_id == game_id, hands.c.number == number)
        async with self._database.read() as connection:
            record = await connection.scalar(query)
        return saves.unpack(record) if record else None

    async def hands(self, game_id: int, first: int, last: int) -> AsyncIterator[Table]:
        """A few at a time, so that a long game holds neither a connection nor the event loop."""
        query = select(hands.c.record).where(hands.c.game_id == game_id).order_by(hands.c.number)
        for start in range(first, last + 1, 20):
            async with self._database.read() as connection:
                records = await connection.scalars(
                    query.where(hands.c.number.between(start, min(last, start + 19)))
                )
            for record in records:
                yield saves.unpack(record)

    async def amend_hand(self, table: Table) -> None:
        row = update(hands).where(hands.c.game_id == table.id, hands.c.number == table.game.hands_played)
        async with self._database.write() as connection:
            await connection.execute(row.values(record=saves.pack(table)))

    async def stacks(self, game_id: int) -> list[dict[int, int]]:
        """Each entrant's chips after each hand."""
        query = select(hands.c.stacks).where(hands.c.game_id == game_id).order_by(hands.c.number)
        async with self._database.read() as connection:
            rows = await connection.scalars(query)
        return [{int(entrant): chips for entrant, chips in json.loads(row).items()} for row in rows]

    async def _enter(self, connection: AsyncConnection, before: Table | None, table: Table) -> None:
        """Note who has sat down, so that a person's games can be found without opening every one."""
        for person in table.game.people:
            if before is None or before.game.find(person.id) is None:
                entry = {
                    "game_id": table.id,
                    "user_id": person.id,
                    "guild_id": table.public.guild_id,
                    "name": person.name,
                }
                await connection.execute(self._database.upsert(entries, entry, update={"name": person.name}))
