import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.cli.running.serving import MISCONFIGURED
from tests.running.audit import ENDLESS, Audit
from tests.standin.players import Channel

pytestmark = pytest.mark.long


@contextmanager
def sql(folder):
    with closing(sqlite3.connect(folder / "holdem.db", isolation_level=None)) as connection:
        yield connection.execute


@contextmanager
def locked(bot):
    with sql(bot.folder) as execute:
        execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full(bot):
    """The kernel refuses every write to a file, as it does on a full disk."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    before = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("fault", [locked, disk_full])
async def test_an_action_that_cannot_be_saved_is_refused(bot, channel, database_url, fault):
    audit = Audit(channel, database_url)
    await channel.start(**ENDLESS, computers=0)
    before, shown = await audit.saved(), channel.text
    with fault(bot):
        assert "so nothing was changed" in await channel.said(channel.press(channel.actor, "Fold"))
    assert (await audit.saved(), channel.text) == (before, shown)
    await audit.play(hands=1)
    await audit.check()


@pytest.mark.parametrize(
    "damage", ["substr(snapshot, 1, 200)", """replace(snapshot, '"dealt":[', '"dealt":[7,')"""]
)
async def test_one_corrupt_game_stops_no_other(discord, bot, channel, database_url, damage):
    other = Audit(Channel(discord, "Cy"), database_url)
    await channel.start()
    await other.channel.start(**ENDLESS)
    await bot.kill()
    with sql(bot.folder) as execute:
        execute(f"UPDATE games SET snapshot = {damage} WHERE id = 1")
    await bot.start()
    await other.play(hands=1)
    await other.check()
    assert "Game 1 cannot be read" in bot.log
    assert "damaged" in await channel.said(channel.slash("Ada", "table"))
    assert "Your table is open" in await channel.said(channel.slash("Ada", "start"))


async def test_a_newer_database_is_refused_untouched(bot):
    await bot.kill()
    with sql(bot.folder) as execute:
        execute("UPDATE alembic_version SET version_num = 'v99'")
    before = (bot.folder / "holdem.db").read_bytes()
    code, said = await bot.command("run")
    assert code == MISCONFIGURED
    assert "newer release" in said
    assert (bot.folder / "holdem.db").read_bytes() == before
