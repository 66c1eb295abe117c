from contextlib import nullcontext
from functools import cache

import pytest

from engine.puzzles.making import make_puzzle
from tests.bot.room import open_room


@pytest.fixture
async def room(database_url):
    async with open_room(database_url) as room:
        yield room


@cache
def _puzzle_of(theme):
    return make_puzzle(2, 1000, theme)


@pytest.fixture(autouse=True)
def one_puzzle_for_each_theme(monkeypatch):
    """The first request stocks every theme, which would cost each test seconds."""
    monkeypatch.setattr(
        "bot.services.puzzle_stock.make_puzzle", lambda _seed, _aim, theme=None: _puzzle_of(theme)
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Give the test itself the simulated clock, which a fixture's own task cannot do."""
    room = getattr(item, "funcargs", {}).get("room")
    with room.env.time_context() if room else nullcontext():
        return (yield)
