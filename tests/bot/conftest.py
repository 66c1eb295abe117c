from contextlib import nullcontext

import pytest

from tests.bot.room import open_room


@pytest.fixture
async def room(database_url):
    async with open_room(database_url) as room:
        yield room


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Give the test itself the simulated clock, which a fixture's own task cannot do."""
    room = getattr(item, "funcargs", {}).get("room")
    with room.env.time_context() if room else nullcontext():
        return (yield)
