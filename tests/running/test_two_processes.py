"""On PostgreSQL."""

import asyncio
import signal

import pytest

from tests.running.audit import ENDLESS, Audit
from tests.standin.players import Channel
from tests.standin.process import Bot, until

pytestmark = pytest.mark.long


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


async def test_shards_split_the_servers(discord, tmp_path, database_url):
    guilds = [discord.backend.create_guild("Club", shard_id=shard, shard_count=2) for shard in (0, 1)]
    settings = {"database_url": database_url, "holdem_pace": 0, "shard_count": 2}
    bots = [Bot(discord, tmp_path, shard_ids=shard, **settings) for shard in (0, 1)]
    try:
        await asyncio.gather(*(bot.spawn("run") for bot in bots))  # Both meet the empty database at once.
        await until(lambda: discord.gateway.connected == 2, what=lambda: bots[0].log + bots[1].log)
        audits = [Audit(Channel(discord, "Ada", guild=guild), database_url) for guild in guilds]
        for audit in audits:
            await audit.channel.start(**ENDLESS)
        await asyncio.gather(*(audit.play(hands=2) for audit in audits))
        assert ["Game 1: opened" in bot.log for bot in bots] == [True, False]
        assert ["Game 2: opened" in bot.log for bot in bots] == [False, True]

        await bots[0].kill()
        await audits[1].play(hands=1)
        await bots[0].start()
        await audits[0].play(hands=1)
        for audit in audits:
            await audit.check()
    finally:
        for bot in bots:
            await bot.kill()
    assert "Traceback" not in bots[0].log + bots[1].log


async def test_both_own_a_table_during_a_deploy(discord, bot, channel, tmp_path, database_url):
    audit = Audit(channel, database_url)
    await channel.start(**ENDLESS)
    async with Bot(discord, tmp_path, database_url=database_url, holdem_pace=0) as new:
        assert discord.gateway.connected == 2
        await audit.play(hands=4)
        async with audit.regulars:
            await asyncio.sleep(0.3)
            bot.process.send_signal(signal.SIGTERM)
            assert await bot.ended() == 0
        await audit.play(hands=2)
        await audit.check()
    assert "Traceback" not in new.log, new.log


async def test_a_table_that_the_old_process_opened_is_taken_up_unasked(discord, bot, tmp_path, database_url):
    async with Bot(discord, tmp_path, database_url=database_url, holdem_pace=0):
        newest = list(discord.gateway.sessions.values())[-1]
        newest.serves = lambda _: False  # The new one hears of nothing.
        channel = Channel(discord, "Ada", "Ben")
        await channel.start(**ENDLESS, computers=0)
        discord.on_acknowledged = lambda _: setattr(discord, "down", True)
        channel.press(channel.actor, "Fold")
        await until(lambda: discord.down)
        async with asyncio.timeout(60):
            while not (await Audit(channel, database_url).saved())[1]:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await bot.kill()
        discord.down = False
        await until(lambda: channel.results == ["Hand 1"] and channel.actor)


async def test_a_sqlite_installation_moves_there_and_plays_on(discord, tmp_path, database_url):
    channel = Channel(discord, "Ada")
    audit = Audit(channel, f"sqlite:///{tmp_path}/holdem.db")
    async with Bot(discord, tmp_path, holdem_pace=0) as old:
        await channel.start(**ENDLESS)
        await audit.play(hands=2)
    code, said = await old.command("copy-db", database_url)
    assert (code, "1 games" in said) == (0, True), said
    assert "secret" not in said

    audit.database_url = database_url
    async with Bot(discord, tmp_path, holdem_pace=0, database_url=database_url) as new:
        await audit.play(hands=2)
        await audit.check()
        await Channel(discord, "Ben").start()
    assert "Game 2: opened" in new.log
    assert (await new.command("doctor"))[0] == 0
