import pytest

from tests.standin.players import Channel
from tests.standin.process import Bot
from tests.standin.server import stand_in


@pytest.fixture
async def discord():
    """With no pauses, play outruns Discord's limits. The tests of the limits turn them on."""
    async with stand_in(limited=False) as discord:
        yield discord


@pytest.fixture
async def bot(discord, tmp_path, database_url):
    async with Bot(discord, tmp_path, holdem_pace=0, database_url=database_url) as bot:
        yield bot
    assert "Traceback" not in bot.log, bot.log
    assert not discord.quirks.deprecated


@pytest.fixture
def channel(discord, bot):
    return Channel(discord, "Ada", "Ben")
