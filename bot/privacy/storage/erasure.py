"""Erases a person. Their games stay whole for the others who played, with a stranger in their seat.

Games in their DM are deleted, since nobody else played and the channel would name them.
"""

import asyncio
import json
from collections.abc import Sequence
from itertools import count
from typing import Any

from sqlalchemy import ColumnElement, Table, bindparam, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.coaching.storage.sharing import erase_shared
from bot.common.storage.database import Database
from bot.common.storage.errors import NewerSave, UnreadableSave
from bot.common.storage.schema import (
    absent_players,
    entries,
    games,
    hands,
    imported_hands,
    people,
    slips,
    uploads,
    verdicts,
)
from bot.privacy.storage.deletion import delete_game
from bot.privacy.storage.practice import erase_practice
from bot.table.rules.forgetting import anonymous, require_gone
from bot.table.rules.session import NO_SERVER, Session
from bot.table.storage import saves
from bot.table.storage.games import read_game, write_absent
from bot.tournaments.storage.erasure import erase_from_tournaments
from engine.table.seats import PlayerId

_HANDS_AT_ONCE = 50


async def erase(database: Database, user_id: PlayerId) -> list[int]:
    """Gives the games rewritten. A game's entry goes last, so an erasure that is cut short can be rerun."""
    theirs = select(entries.c.game_id).where(entries.c.user_id == user_id)
    still_open = theirs.join(games).where(games.c.open_channel_id.is_not(None))
    async with database.read() as connection:
        by_dm = set(await connection.scalars(theirs.where(entries.c.guild_id == NO_SERVER)))
        for game_id in list(await connection.scalars(still_open)):
            await _without_them(connection, game_id, user_id)  # Refuses before anything is erased.
    async with database.write() as connection:
        await erase_from_tournaments(connection, user_id)  # So does this.
        game_ids = list(await connection.scalars(theirs))
    for game_id in game_ids:
        await (
            delete_game(database, game_id) if game_id in by_dm else _erase_from(database, game_id, user_id)
        )
    async with database.write() as connection:
        await connection.execute(delete(people).where(people.c.id == user_id))
        await erase_practice(connection, user_id)
        await erase_shared(connection, user_id)
        for table in imported_hands, uploads:
            await connection.execute(delete(table).where(table.c.user_id == user_id))
    return game_ids


async def _without_them(connection: AsyncConnection, game_id: int, user_id: PlayerId) -> Session | None:
    """Loads a session that the person must have left, or returns None if its save is damaged."""
    try:
        stored = await read_game(connection, game_id)
    except NewerSave:
        raise
    except UnreadableSave:
        return None
    if stored:
        require_gone(stored.session, user_id)
    return stored.session if stored else None


async def _erase_from(database: Database, game_id: int, user_id: PlayerId) -> None:
    """Erases a person from a game in small writes, with the slow work between them, so that no move waits."""
    async with database.write(low_priority=True) as connection:
        alias = await _give_up_seat(connection, game_id, user_id)
        played = select(func.max(hands.c.number)).where(hands.c.game_id == game_id)
        last = await connection.scalar(played) or 0
    for first in range(1, last + 1, _HANDS_AT_ONCE):
        await _rewrite_hands(database, game_id, user_id, alias, first, min(last, first + _HANDS_AT_ONCE - 1))
    async with database.write(low_priority=True) as connection:
        # Someone who has sat down again meanwhile has no alias, and keeps their new entry.
        await connection.execute(
            delete(entries).where(*_own(entries, game_id, user_id), entries.c.alias == alias)
        )
        for table in verdicts, slips:
            await connection.execute(delete(table).where(*_own(table, game_id, user_id)))


async def _give_up_seat(connection: AsyncConnection, game_id: int, user_id: PlayerId) -> PlayerId:
    """Rewrites the game's snapshot. Gives the stranger's id, which is the same when this is run again."""
    # The new revision holds the row, and makes any process with the old snapshot read it again.
    game = update(games).where(games.c.id == game_id)
    await connection.execute(game.values(revision=games.c.revision + 1))
    entry = _own(entries, game_id, user_id)
    if earlier := await connection.scalar(select(entries.c.alias).where(*entry)):
        return PlayerId(earlier)
    session = await _without_them(connection, game_id, user_id)
    used = session.game.bought if session else {}
    alias = PlayerId(next(n for n in count(1) if n not in used))  # No Discord id is this small.
    await connection.execute(update(entries).where(*entry).values(alias=alias))

    # What is damaged cannot be rewritten, and may hold the name, so it goes.
    session = anonymous(session, user_id, alias) if session else None
    await connection.execute(game.values(snapshot=saves.dump(session) if session else ""))
    await connection.execute(delete(absent_players).where(absent_players.c.game_id == game_id))
    await write_absent(connection, game_id, {}, saves.dump_absent(session) if session else {})
    return alias


async def _rewrite_hands(
    database: Database, game_id: int, user_id: PlayerId, alias: PlayerId, first: int, last: int
) -> None:
    in_game = hands.c.game_id == game_id
    batch = (
        select(hands.c.number, hands.c.stacks, hands.c.record)
        .where(in_game, hands.c.number.between(first, last))
        .order_by(hands.c.number)
    )
    async with database.read() as connection:
        rows = (await connection.execute(batch)).all()
    while rewritten := await asyncio.to_thread(_anonymous_hands, rows, user_id, alias):
        async with database.write(low_priority=True) as connection:
            seen, rows = rows, (await connection.execute(batch.with_for_update())).all()
            if rows != seen:
                continue  # Someone else is being forgotten too, and this would bring them back.
            await connection.execute(
                update(hands).where(in_game, hands.c.number == bindparam("hand")), rewritten
            )
            for table in verdicts, slips:
                await connection.execute(
                    delete(table).where(*_own(table, game_id, user_id), table.c.hand <= last)
                )
            return


def _own(table: Table, game_id: int, user_id: PlayerId) -> tuple[ColumnElement[bool], ...]:
    return table.c.game_id == game_id, table.c.user_id == user_id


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
