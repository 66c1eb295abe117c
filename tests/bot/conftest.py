import asyncio
import shutil
from contextlib import aclosing, nullcontext
from functools import cache

import discord
import pytest

from bot.common.storage.database import Database
from bot.upkeep.storage.audit import discrepancies
from engine.puzzles.making import make_puzzle
from engine.sealing.decks import fingerprint_of
from tests.bot.room import open_room
from tests.standin.simulated import add_quirks, give_payloads_as_discord_does


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, since a copy is far quicker."""
    file = tmp_path_factory.mktemp("empty") / "holdem.db"

    async def migrate():
        async with aclosing(Database(f"sqlite:///{file}")) as database:
            await database.migrate()

    asyncio.run(migrate())
    return file


@pytest.fixture
async def room(database_url, empty_database, tmp_path):
    shutil.copy(empty_database, tmp_path)
    async with open_room(database_url) as room:
        yield room


@pytest.fixture(params=["running", "restarted"])
def interlude(request, room):
    """Run a test twice: `await interlude()` does nothing the first time, and restarts the bot the second."""
    return room.restart if request.param == "restarted" else room.env.settle


@pytest.fixture
async def three(room):
    """Ada, Ben and Cy with no computers. Ada is the host, and first to act."""
    await room.start(room.ada, room.ben, room.cy, computers=0)
    return room.ada, room.ben, room.cy


@pytest.fixture
def quirks(room, monkeypatch):
    quirks = add_quirks(room.env, monkeypatch)
    yield quirks
    assert not quirks.deprecated


@pytest.fixture
def manager(room):
    role = room.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return room.person("Max", roles=[role])


@pytest.fixture
async def bankrolls(room, manager):
    """Turns them on. Whatever the test then does, the books must balance."""
    await manager.slash(room.channel, "club settings", bankroll=True)
    yield
    assert await discrepancies(room.app.database) == []


@pytest.fixture(autouse=True)
def true_payloads(monkeypatch):
    give_payloads_as_discord_does(monkeypatch)


@cache
def _puzzle_of(theme):
    return make_puzzle(2, 1000, theme)


@pytest.fixture(autouse=True)
def one_puzzle_for_each_theme(monkeypatch):
    """The first request stocks every theme, which would cost each test seconds."""
    monkeypatch.setattr(
        "bot.practice.puzzle_stock.make_puzzle", lambda _seed, _aim, theme=None: _puzzle_of(theme)
    )


_fingerprint_of = cache(fingerprint_of)


@pytest.fixture(autouse=True)
def each_seed_is_sealed_once(monkeypatch):
    """Rooms all draw the same seeds."""
    monkeypatch.setattr("bot.table.running.autoplay.fingerprint_of", _fingerprint_of)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Give the test itself the simulated clock, which a fixture's own task cannot do."""
    room = getattr(item, "funcargs", {}).get("room")
    with room.env.time_context() if room else nullcontext():
        return (yield)
