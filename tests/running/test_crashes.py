import asyncio
import re
import signal
from random import Random

import pytest

from tests.running.audit import ENDLESS, Audit
from tests.running.kills import ITS_SHARE
from tests.standin.process import until
from tests.standin.server import TOKEN

pytestmark = pytest.mark.long

CASH = {"mode": "cash", "chips": ENDLESS["chips"], "house": "cardroom"}


@pytest.mark.parametrize("kills", [2, ITS_SHARE])
@pytest.mark.parametrize("options", [ENDLESS, CASH], ids=["classic", "cash"])
async def test_kill_9_at_random_moments(bot, channel, database_url, options, kills):
    audit, rng = Audit(channel, database_url), Random(kills)
    await channel.start(**options, clock=15)
    async with audit.regulars:
        for _ in range(kills):
            turn = max(audit.shown, default=0)
            await until(lambda: max(audit.shown, default=0) > turn)  # noqa: B023
            await asyncio.sleep(rng.uniform(0, 0.8))
            await bot.kill()
            await audit.check_nothing_shown_is_lost()
            if rng.random() < 0.2:  # And once more late in its start, since most of that is imports.
                await bot.spawn("run")
                await asyncio.sleep(rng.uniform(0.6, 1) * bot.started_in)
                await bot.kill()
            await bot.start()
    await audit.play(hands=2)
    await audit.check()
    await audit.check_proofs()


async def test_sigterm_shuts_down_cleanly_and_the_log_keeps_no_secret(bot, channel, database_url, tmp_path):
    audit = Audit(channel, database_url)
    await channel.start(**ENDLESS)
    await audit.play(hands=2)
    bot.process.send_signal(signal.SIGTERM)
    assert await bot.ended() == 0
    assert not list(tmp_path.glob("*-wal"))
    assert "Game 1: opened" in bot.log
    assert not re.search(f"{TOKEN}|simcord_interaction|[♠♥♦♣]|WARNING|ERROR", bot.log)
    await bot.start()
    await audit.play(hands=1)
    await audit.check()


async def test_a_click_that_is_being_answered_at_sigterm_is_saved(discord, bot, channel, database_url):
    await channel.start(**ENDLESS, computers=0)
    discord.acknowledges_in = 1
    discord.on_acknowledged = lambda _: bot.process.send_signal(signal.SIGTERM)
    channel.press(channel.actor, "Fold")
    assert await bot.ended() == 0
    assert not re.search("WARNING|ERROR", bot.log), bot.log
    assert len((await Audit(channel, database_url).saved())[1]) == 1


@pytest.mark.slow
async def test_a_long_game_moves_on_to_its_next_fingerprint_through_a_crash(bot, channel, database_url):
    audit = Audit(channel, database_url)
    audit.regulars.folds = 1
    await channel.start(**CASH, computers=0)
    async with audit.regulars:
        await until(lambda: any("hands 257 to 512" in post.content for post in channel.messages), 600)
        await bot.kill()
        await bot.start()
    await audit.play(hands=20)
    await audit.check()
    await audit.check_proofs()
    assert sum("hands 257 to 512" in post.content for post in channel.messages) == 1
