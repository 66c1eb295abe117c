"""No call to the database waits for ever."""

import asyncio
from contextlib import aclosing
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import text

from bot.common.background import Background
from bot.common.settings.people import People
from bot.common.storage.database import Database
from bot.common.storage.errors import Outcome, StorageError, Unconfirmed
from bot.upkeep.storage.copying import back_up
from tests.standin.postgres import link_to, own_postgres, pgbouncer_for

pytestmark = pytest.mark.long


@pytest.fixture
def hurry(monkeypatch):
    """Call it to shorten the limits, once the slow setting up is done."""

    def shorten():
        monkeypatch.setattr("bot.common.storage.database.TIMEOUT", 1)
        monkeypatch.setattr("bot.common.storage.postgres.GREETING_SECONDS", 0.2)

    return shorten


@pytest.fixture
async def linked(postgres_url):
    async with link_to(postgres_url) as link, aclosing(Database(link.url)) as database:
        await database.migrate()
        yield link, database


async def test_an_idle_connection_that_has_frozen_is_replaced_unnoticed(linked, monkeypatch):
    link, database = linked
    monkeypatch.setattr("bot.common.storage.postgres.GREETING_SECONDS", 0.2)
    await asyncio.gather(*(People(database).get(7) for _ in range(3)))
    link.freeze()
    await asyncio.wait_for(People(database).change(7, dms=False), 30)
    assert not (await People(database).get(7)).dms


async def test_a_frozen_server_is_given_up_on_and_used_again_when_it_thaws(linked, hurry, monkeypatch):
    link, database = linked
    hurry()
    link.freeze(new_ones_too=True)
    with pytest.raises(StorageError, match="did not answer"):
        await asyncio.wait_for(People(database).get(7), 30)
    link.refreezes = False
    monkeypatch.undo()
    assert (await People(database).get(7)).dms


async def test_a_write_that_freezes_half_way_is_undone_and_frees_its_locks(linked, hurry, monkeypatch):
    link, database = linked
    await People(database).change(7, pings=False)

    async def half_a_write():
        async with database.write() as connection:
            await connection.execute(text("UPDATE people SET dms = false"))
            link.freeze()

    hurry()
    with pytest.raises(StorageError, match="did not answer"):
        await asyncio.wait_for(half_a_write(), 30)
    monkeypatch.undo()
    await People(database).change(7, pings=True)
    assert (await People(database).get(7)).dms


async def test_a_commit_whose_answer_is_lost_counts_if_the_server_says_so(linked, hurry, monkeypatch):
    link, database = linked
    hurry()
    monkeypatch.setattr("bot.common.storage.postgres.GREETING_SECONDS", 3)
    link.freeze_at_commit("INTO people", arrives=True)
    await People(database).change(7, dms=False)
    assert not (await People(database).get(7)).dms


async def test_a_commit_lost_in_a_crash_is_not_mistaken_for_a_later_one():
    async with own_postgres() as server, aclosing(Database(server.url)) as database:
        await database.migrate()
        with pytest.raises(Unconfirmed) as lost:
            async with database.write():
                await server.stop("immediate")
        assert await lost.value.outcome() is Outcome.PENDING
        await server.start()
        assert await lost.value.outcome() is Outcome.NOT_SAVED
        await People(database).change(7, dms=False)  # It is given the lost one's number.
        assert await lost.value.outcome() is Outcome.UNKNOWABLE


async def test_a_pooled_url_works_and_still_limits_the_wait_for_a_lock(postgres_url, tmp_path):
    async with pgbouncer_for(postgres_url) as url, aclosing(Database(f"{url}?pgbouncer=true")) as database:
        await database.migrate()
        people = People(database)
        for dms in True, False:
            await asyncio.gather(*(people.change(n, dms=dms) for n in range(20)))
            assert {own.dms for own in await asyncio.gather(*map(people.get, range(20)))} == {dms}
        for transaction in database.read, database.write:
            async with transaction() as connection:
                assert await connection.scalar(text("SHOW lock_timeout")) == "2s"
        await back_up(database, tmp_path / "copy.db")
    async with aclosing(Database.at(tmp_path / "copy.db")) as copy:
        assert not (await People(copy).get(19)).dms


async def test_on_sqlite_nobody_queues_for_ever_behind_a_stuck_write(tmp_path, monkeypatch):
    async with aclosing(Database.at(tmp_path / "stuck.db")) as database:
        await database.migrate()
        async with database.write():
            monkeypatch.setattr("bot.common.storage.database.TIMEOUT", 0.05)
            with pytest.raises(StorageError, match="busy"):
                await asyncio.wait_for(People(database).change(7, dms=False), 30)
        monkeypatch.undo()
        await People(database).change(7, dms=False)


async def test_a_background_job_that_meets_an_outage_is_not_logged_as_a_bug(caplog):
    background = Background()
    background.start("hint", AsyncMock(side_effect=StorageError("Connection refused")))
    await background.close()
    assert [(line.levelname, line.exc_info) for line in caplog.records] == [("WARNING", None)]
