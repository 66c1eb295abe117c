import asyncio

import pytest
from sqlalchemy import bindparam, event, insert, select, update

from bot.common.settings.people import People
from bot.common.storage.commits import MOST_LOW_PRIORITY, Write
from bot.common.storage.database import Database
from bot.common.storage.errors import Conflict, StorageError
from bot.common.storage.schema import people

MARK = update(people).where(people.c.id == bindparam("who"))
CROWD = range(2 * MOST_LOW_PRIORITY)


@pytest.fixture
async def database(tmp_path):
    database = Database.at(tmp_path / "holdem.db")
    await database.migrate()
    for who in CROWD:
        await People(database).change(who, dms=True)
    database.commits = []
    event.listen(database._writer.sync_engine, "commit", database.commits.append)
    yield database
    await database.aclose()


def mark(database, who, rest=None, **how):
    return database.commit(Write(MARK, {"who": who, "dm_channel_id": 7}, rest), **how)


async def marked(database):
    async with database.read() as connection:
        return set(await connection.scalars(select(people.c.id).where(people.c.dm_channel_id == 7)))


async def test_writes_that_arrive_together_share_a_commit_and_each_is_there_when_it_returns(database):
    async def mark_and_look(who):
        await mark(database, who)
        assert who in await marked(database)

    await asyncio.gather(*map(mark_and_look, CROWD))
    assert len(database.commits) == 1


async def test_a_write_that_fails_takes_no_other_with_it(database):
    async def refuse(_connection):
        raise ValueError("no")

    async def duplicate(connection):
        await connection.execute(insert(people).from_select(people.c.keys(), select(people)))

    writes = mark(database, 1), mark(database, 999), mark(database, 2, refuse), mark(database, 3, duplicate)
    outcomes = await asyncio.gather(*writes, mark(database, 4), return_exceptions=True)
    assert [outcome and type(outcome) for outcome in outcomes] == [None, Conflict, ValueError, Conflict, None]
    assert await marked(database) == {1, 4}


async def test_a_click_goes_in_the_first_commit_however_many_low_priority_writes_wait(database):
    *low_priority, click = (
        asyncio.create_task(mark(database, who, low_priority=who != CROWD[-1])) for who in CROWD
    )
    await click
    assert len(database.commits) == 1
    await asyncio.gather(*low_priority)
    assert len(database.commits) == 2


async def test_a_write_that_was_given_up_on_is_never_made(database, monkeypatch):
    began, release = asyncio.Event(), asyncio.Event()

    async def dawdle(_connection):
        began.set()
        await release.wait()

    slow = asyncio.create_task(mark(database, 1, dawdle))
    await began.wait()
    with monkeypatch.context() as hurried:  # Reading and closing need their usual time.
        hurried.setattr("bot.common.storage.database.TIMEOUT", 0.01)
        with pytest.raises(StorageError, match="busy"):
            await mark(database, 2)
    release.set()
    await slow
    assert await marked(database) == {1}
