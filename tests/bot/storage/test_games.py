import asyncio
from contextlib import aclosing
from dataclasses import replace

import pytest

from bot.storage.database import Database
from bot.storage.errors import Conflict
from bot.storage.games import Games
from bot.storage.records import Cursor, PublicView, Table
from bot.tables.moves import with_public
from engine.rules.game import Ending, end
from tests.engine.telling import game_of, play_hand

SNOWFLAKE = 2**63 - 1


def new_table(channel_id=SNOWFLAKE):
    return Table(PublicView(0, SNOWFLAKE, channel_id, 1, game_of(1000, 1000, hands_per_level=100)))


async def test_a_channel_holds_one_open_game_at_a_time(database):
    games = Games(database)
    first = await games.create(new_table())
    with pytest.raises(Conflict):
        await games.create(new_table())
    await games.create(new_table(channel_id=5))

    await games.save(first, with_public(first.table, game=end(first.table.game, Ending.STOPPED)))
    second = await games.create(new_table())
    assert await games.latest_in(SNOWFLAKE) == second.table.id


async def test_a_save_from_an_old_revision_writes_nothing(database):
    games = Games(database)
    seen = await games.create(new_table())
    saved = await games.save(seen, replace(seen.table, barred=frozenset({9})))
    with pytest.raises(Conflict):
        await games.save(seen, with_public(seen.table, game=play_hand(seen.table.game)))
    assert await games.load(seen.table.id) == saved
    assert await games.stacks(seen.table.id) == []


async def test_each_finished_hand_is_kept(database):
    games = Games(database)
    first = saved = await games.create(new_table())
    tables = []
    for _ in range(45):
        saved = await games.save(
            saved, with_public(saved.table, game=play_hand(saved.table.game, "call, fold"))
        )
        tables.append(saved.table)
    assert [table async for table in games.hands(first.table.id, 1, 45)] == tables
    assert await games.hand(first.table.id, 2) == tables[1]
    assert (await games.stacks(first.table.id))[0] == {1: 1020, 2: 980}


async def test_the_cursor_never_moves_back(database):
    games = Games(database)
    game_id = (await games.create(new_table())).table.id
    await games.move_cursor(game_id, Cursor(3, SNOWFLAKE))
    await games.move_cursor(game_id, Cursor(2, 7))
    assert await games.cursor(game_id) == Cursor(3, SNOWFLAKE)


async def test_on_sqlite_a_click_is_saved_ahead_of_patient_writes(tmp_path):
    order = []

    async def write(name, **options):
        async with database.write(**options):
            order.append(name)

    async with aclosing(Database.at(tmp_path / "queue.db")) as database:
        await asyncio.gather(*(write(n, patient=True) for n in range(4)), write("click"))
    assert order == [0, "click", 1, 2, 3]
