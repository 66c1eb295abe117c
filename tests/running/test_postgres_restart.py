"""PostgreSQL is stopped and started under the running bot."""

import asyncio
from random import Random

import pytest

from tests.running.audit import ENDLESS, Audit
from tests.running.test_monitoring import get
from tests.standin.players import Channel
from tests.standin.postgres import own_postgres
from tests.standin.process import Bot, free_port

pytestmark = pytest.mark.slow


@pytest.fixture
async def postgres():
    async with own_postgres() as server:
        yield server


@pytest.fixture
async def bot(discord, tmp_path, postgres):
    settings = {"holdem_pace": 0, "database_url": postgres.url, "holdem_health_port": free_port()}
    async with Bot(discord, tmp_path, **settings) as bot:
        yield bot
    assert "Traceback" not in bot.log, bot.log
    assert discord.gateway.logins == 1


async def test_a_hand_waits_for_the_database_and_nobodys_clock_runs(bot, channel, postgres):
    audit, port = Audit(channel, postgres.url), bot.env["HOLDEM_HEALTH_PORT"]
    await channel.start(**ENDLESS, computers=0, clock=15)
    before, _ = await audit.saved()
    await postgres.stop("fast")
    assert "so nothing was changed" in await channel.said(channel.press(channel.actor, "Fold"))
    assert await get(port, "health") == (503, '{"discord": true, "database": false, "full": false}')
    await asyncio.sleep(20)

    await postgres.start()
    await asyncio.sleep(7)  # Until the timer that ran out has been tried again.
    after, _ = await audit.saved()
    assert (after.game, after.deal) == (before.game, before.deal)
    assert not after.public.on_bank
    assert (await get(port, "health"))[0] == 200
    await audit.play(hands=2)
    await audit.check()


async def test_restarts_and_crashes_in_mid_hand_lose_nothing(discord, bot, postgres):
    audits, rng = [Audit(Channel(discord, "Ada", "Ben"), postgres.url) for _ in range(3)], Random(1)
    for audit in audits:
        await audit.channel.start(**ENDLESS, computers=2)
    for how in ["fast", "immediate"] * 3:
        playing = asyncio.gather(*(audit.play(hands=2) for audit in audits))
        await asyncio.sleep(rng.uniform(0.1, 0.5))
        await postgres.stop(how)
        await asyncio.sleep(rng.uniform(0, 2))
        await postgres.start()
        await playing
    assert "cannot save" in bot.log or "refused by the database" in bot.log
    for audit in audits:
        await audit.check()
        await audit.check_proofs()
