"""Erases a person. Their games stay whole for the others who played, with a stranger in their seat."""

import asyncio
import json
from collections.abc import Sequence
from itertools import count
from typing import Any

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.domain.forgetting import anonymous, require_gone
from bot.domain.session import Session
from bot.storage import saves
from bot.storage.database import Database
from bot.storage.errors import NewerSave, UnreadableSave
from bot.storage.games import read_game, write_absent
from bot.storage.schema import absent_players, entries, games, hands, people, slips, verdicts
from engine.table.seats import PlayerId


async def erase(database: Database, user_id: PlayerId) -> list[int]:
    """Gives the games rewritten. Each is one transaction, so an erasure that is cut short can be rerun."""
    theirs = select(entries.c.game_id).where(entries.c.user_id == user_id)
    still_open = theirs.join(games).where(games.c.open_channel_id.is_not(None))
    async with database.read() as connection:
        game_ids = list(await connection.scalars(theirs))
        for game_id in list(await connection.scalars(still_open)):
            await _without_them(connection, game_id, user_id)  # Refuses before anything is erased.
    for game_id in game_ids:
        async with database.write() as connection:
            await _erase_from(connection, game_id, user_id)
    async with database.write() as connection:
        await connection.execute(delete(people).where(people.c.id == user_id))
    await database.scrub()
    return game_ids


async def _without_them(connection: AsyncConnection, game_id: int, user_id: PlayerId) -> Session | None:
    """A session that they must have left. None if its save is damaged."""
    try:
        stored = await read_game(connection, game_id)
    except NewerSave:
        raise
    except UnreadableSave:
        return None
    if stored:
        require_gone(stored.session, user_id)
    return stored.session if stored else None


async def _erase_from(connection: AsyncConnection, game_id: int, user_id: PlayerId) -> None:
    # The new revision holds the row, and makes any process with the old snapshot read it again.
    game = update(games).where(games.c.id == game_id)
    await connection.execute(game.values(revision=games.c.revision + 1))
    session = await _without_them(connection, game_id, user_id)
    used = session.game.bought if session else {}
    alias = PlayerId(
        next(number for number in count(1) if number not in used)
    )  # No Discord id is this small.

    # What is damaged cannot be rewritten, and may hold the name, so it goes.
    session = anonymous(session, user_id, alias) if session else None
    await connection.execute(game.values(snapshot=saves.dump(session) if session else ""))
    await connection.execute(delete(absent_players).where(absent_players.c.game_id == game_id))
    await write_absent(connection, game_id, {}, saves.dump_absent(session) if session else {})

    in_game = hands.c.game_id == game_id
    played = await connection.execute(select(hands.c.number, hands.c.stacks, hands.c.record).where(in_game))
    if rewritten := await asyncio.to_thread(_anonymous_hands, played.all(), user_id, alias):
        await connection.execute(update(hands).where(in_game, hands.c.number == bindparam("hand")), rewritten)
    for own in verdicts, slips, entries:
        await connection.execute(delete(own).where(own.c.game_id == game_id, own.c.user_id == user_id))


def _anonymous_hands(
    rows: Sequence[Sequence[Any]], user_id: PlayerId, alias: PlayerId
) -> list[dict[str, Any]]:
    rewritten = []
    for number, stacks, record in rows:
        try:
            record = saves.pack(anonymous(saves.unpack(record).session, user_id, alias))
        except NewerSave:
            raise
        except UnreadableSave:
            record = b""
        chips = {str(alias) if who == str(user_id) else who: n for who, n in json.loads(stacks).items()}
        rewritten.append({"hand": number, "stacks": json.dumps(chips), "record": record})
    return rewritten
