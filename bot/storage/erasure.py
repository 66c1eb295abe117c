"""Erases a person. Their games stay whole for the others who played, with a stranger in their seat."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import saves
from bot.storage.database import Database
from bot.storage.errors import NewerSave, UnreadableSave
from bot.storage.records import Table
from bot.storage.schema import entries, games, hands, people, slips, verdicts

ANONYMOUS = "Anonymous"


class StillPlaying(Exception):
    def __init__(self, channel_id: int) -> None:
        super().__init__(channel_id)
        self.channel_id = channel_id


async def erase(database: Database, user_id: int) -> list[int]:
    """Gives the games rewritten. Each is one transaction, so an erasure that is cut short can be rerun."""
    theirs = select(games.c.id, games.c.snapshot).join(entries).where(entries.c.user_id == user_id)
    async with database.read() as connection:
        game_ids = list(
            await connection.scalars(select(entries.c.game_id).where(entries.c.user_id == user_id))
        )
        for row in await connection.execute(theirs.where(games.c.open_channel_id.is_not(None))):
            _require_gone(row.snapshot, user_id)  # Before anything is erased.
    for game_id in game_ids:
        async with database.write() as connection:
            await _erase_from(connection, game_id, user_id)
    async with database.write() as connection:
        await connection.execute(delete(people).where(people.c.id == user_id))
    await database.scrub()
    return game_ids


def _require_gone(snapshot: str, user_id: int) -> Table | None:
    """The table, unless its save is damaged."""
    try:
        table = saves.load(snapshot)
    except NewerSave:
        raise
    except UnreadableSave:
        return None
    if not table.game.ending and user_id in (table.public.host, *(person.id for person in table.game.people)):
        raise StillPlaying(table.public.channel_id)
    return table


async def _erase_from(connection: AsyncConnection, game_id: int, user_id: int) -> None:
    # The new revision holds the row, and makes any process with the old snapshot read it again.
    game = update(games).where(games.c.id == game_id)
    taken = game.values(revision=games.c.revision + 1).returning(games.c.snapshot)
    table = _require_gone((await connection.execute(taken)).scalar_one(), user_id)
    in_game = hands.c.game_id == game_id
    rows = (
        await connection.execute(select(hands.c.number, hands.c.stacks, hands.c.record).where(in_game))
    ).all()

    used = {entrant.id for entrant in table.game.entrants} if table else set()
    alias = next(number for number in count(1) if number not in used)  # No Discord id is this small.
    # What is damaged cannot be rewritten, and may hold the name, so it goes.
    await connection.execute(
        game.values(snapshot=saves.dump(_anonymous(table, user_id, alias)) if table else "")
    )
    if rows:
        rewritten = await asyncio.to_thread(_anonymous_hands, rows, user_id, alias)
        await connection.execute(update(hands).where(in_game, hands.c.number == bindparam("hand")), rewritten)
    for own in verdicts, slips, entries:
        await connection.execute(delete(own).where(own.c.game_id == game_id, own.c.user_id == user_id))


def _anonymous_hands(rows: Sequence[Sequence[Any]], user_id: int, alias: int) -> list[dict[str, Any]]:
    rewritten = []
    for number, stacks, record in rows:
        try:
            record = saves.pack(_anonymous(saves.unpack(record), user_id, alias))
        except NewerSave:
            raise
        except UnreadableSave:
            record = b""
        chips = {str(alias) if who == str(user_id) else who: n for who, n in json.loads(stacks).items()}
        rewritten.append({"hand": number, "stacks": json.dumps(chips), "record": record})
    return rewritten


def _anonymous(table: Table, user_id: int, alias: int) -> Table:
    def swapped(entrant_id: int) -> int:
        return alias if entrant_id == user_id else entrant_id

    game = table.game
    entrants = tuple(replace(e, id=alias, name=ANONYMOUS) if e.id == user_id else e for e in game.entrants)
    game = replace(game, entrants=entrants, dealt=tuple(map(swapped, game.dealt)))
    return replace(
        table,
        public=replace(table.public, game=game, host=swapped(table.public.host)),
        reads={swapped(who): read for who, read in table.reads.items()},  # Others' verdicts rest on them.
        banks={who: used for who, used in table.banks.items() if who != user_id},
        timed_out=table.timed_out - {user_id},
        check_folds=table.check_folds - {user_id},
        barred=table.barred - {user_id},
    )
