import asyncio
import shutil
from contextlib import aclosing, nullcontext
from functools import cache

import pytest

from bot.storage.database import Database
from engine.puzzles.making import make_puzzle
from engine.sealing.decks import fingerprint_of
from tests.bot.room import open_room
from tests.standin.simulated import give_payloads_as_discord_does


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
        "bot.services.puzzle_stock.make_puzzle", lambda _seed, _aim, theme=None: _puzzle_of(theme)
    )


_fingerprint_of = cache(fingerprint_of)


@pytest.fixture(autouse=True)
def each_seed_is_sealed_once(monkeypatch):
    """Rooms all draw the same seeds."""
    monkeypatch.setattr("bot.services.autoplay.fingerprint_of", _fingerprint_of)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Give the test itself the simulated clock, which a fixture's own task cannot do."""
    room = getattr(item, "funcargs", {}).get("room")
    with room.env.time_context() if room else nullcontext():
        return (yield)
