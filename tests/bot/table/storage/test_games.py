import asyncio
from contextlib import aclosing
from dataclasses import replace

import pytest

from bot.common.storage.database import Database
from bot.common.storage.errors import Conflict
from bot.table.rules.events import Change, advance
from bot.table.rules.pages import Cursor
from bot.table.rules.session import PublicView, Session
from bot.table.storage.games import Games
from engine.game import Ending
from tests.engine.telling import game_of, play_hand

SNOWFLAKE = 2**63 - 1


def new_session(channel_id=SNOWFLAKE):
    return Session(PublicView(0, SNOWFLAKE, channel_id, 1, game_of(1000, 1000, hands_per_level=100)))


async def test_a_channel_holds_one_open_game_at_a_time(database):
    games = Games(database)
    first = await games.create(new_session())
    with pytest.raises(Conflict):
        await games.create(new_session())
    await games.create(new_session(channel_id=5))

    await games.save(first, advance(first.session, first.session.game.end(Ending.STOPPED)))
    second = await games.create(new_session())
    assert await games.latest_in(SNOWFLAKE) == second.session.id


async def test_a_save_from_an_old_revision_writes_nothing(database):
    games = Games(database)
    seen = await games.create(new_session())
    saved = await games.save(seen, Change(replace(seen.session, barred=frozenset({9}))))
    with pytest.raises(Conflict):
        await games.save(seen, advance(seen.session, play_hand(seen.session.game)))
    assert await games.load(seen.session.id) == saved
    assert await games.holdings(seen.session) == []


async def test_each_finished_hand_is_kept(database):
    games = Games(database)
    first = saved = await games.create(new_session())
    sessions = []
    for _ in range(45):
        saved = await games.save(saved, advance(saved.session, play_hand(saved.session.game, "call, fold")))
        sessions.append(saved.session)
    assert [record.session async for record in games.hands(first.session.id, 1, 45)] == sessions
    assert (await games.hand(first.session.id, 2)).session == sessions[1]
    assert (await games.holdings(first.session))[0] == {1: (1020, 1000), 2: (980, 1000)}


async def test_the_cursor_never_moves_back(database):
    games = Games(database)
    game_id = (await games.create(new_session())).session.id
    await games.move_cursor(game_id, Cursor(3, SNOWFLAKE))
    await games.move_cursor(game_id, Cursor(2, 7))
    assert await games.cursor(game_id) == Cursor(3, SNOWFLAKE)


async def test_on_sqlite_a_click_is_saved_ahead_of_low_priority_writes(tmp_path):
    order = []

    async def write(name, **options):
        async with database.write(**options):
            order.append(name)

    async with aclosing(Database.at(tmp_path / "queue.db")) as database:
        await asyncio.gather(*(write(n, low_priority=True) for n in range(4)), write("click"))
    assert order == [0, "click", 1, 2, 3]
