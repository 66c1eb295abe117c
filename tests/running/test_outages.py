import asyncio

import pytest

from tests.running.audit import ENDLESS, Audit
from tests.standin.players import Channel, turn_of
from tests.standin.process import until
from tests.standin.server import FAULTS

pytestmark = pytest.mark.long


@pytest.mark.parametrize(("share", "hands"), [(0.1, 2), pytest.param(0.5, 5, marks=pytest.mark.slow)])
async def test_a_share_of_all_requests_fails(discord, bot, database_url, share, hands):
    audits = [Audit(Channel(discord, "Ada", "Ben"), database_url) for _ in range(4)]
    await asyncio.gather(*(audit.channel.start(**ENDLESS, computers=2) for audit in audits))
    discord.failing = share
    await asyncio.gather(*(audit.play(hands, seconds=1200 * share) for audit in audits))
    discord.failing = 0
    assert set(discord.faults) == set(FAULTS)
    for audit in audits:
        await audit.check()
    assert "simcord_interaction" not in bot.log
    assert "rate limited" in bot.log  # The first-server checklist looks for these words.


async def test_a_dropped_gateway_is_resumed_and_expired_tokens_are_done_without(
    discord, channel, database_url
):
    audit = Audit(channel, database_url)
    await channel.start(**ENDLESS)
    async with audit.regulars:
        for upset in discord.gateway.drop, discord.gateway.ask_to_reconnect:
            hands = len(channel.results)
            await asyncio.gather(*filter(None, [upset()]))
            await until(lambda: len(channel.results) > hands + 1)  # noqa: B023
    assert discord.gateway.logins == 1

    def expire(interaction_id):
        record = discord.backend.interactions[interaction_id]
        record.expires_at = discord.backend.now_iso()

    discord.on_acknowledged = expire
    await audit.play(hands=2)
    assert discord.refused[404]
    await audit.check()


async def test_a_gateway_that_dies_silently_costs_no_time_and_a_dead_resume_address_is_left(
    discord, bot, channel, database_url
):
    audit = Audit(channel, database_url)
    await channel.start(**ENDLESS, computers=0, clock=15)
    discord.gateway.resumable = False
    discord.gateway.fall_silent()
    await until(lambda: discord.gateway.logins == 2, what=lambda: bot.log)
    table, _ = await audit.saved()
    assert not table.public.on_bank
    assert not table.bank_used
    await audit.play(hands=1)
    await audit.check()


@pytest.mark.parametrize("seconds", [17, pytest.param(300, marks=pytest.mark.slow)])
async def test_an_outage_times_nobody_out_and_the_table_catches_up_unasked(
    discord, bot, database_url, seconds
):
    waiting, moving = (Audit(Channel(discord, "Ada", "Ben"), database_url) for _ in range(2))
    for audit in waiting, moving:
        await audit.channel.start(**ENDLESS, computers=0, clock=15)
    channel, turn = moving.channel, turn_of(moving.channel.table)
    moving.regulars.chosen[turn] = "Fold"
    discord.on_acknowledged = lambda _: discord.set_outage(True)  # So the fold is saved, and cannot be shown.
    channel.press(channel.actor, "Fold")
    await until(lambda: discord.down)
    discord.on_acknowledged = lambda _: None
    await asyncio.sleep(seconds)
    assert channel.results == []

    discord.set_outage(False)
    await until(lambda: channel.results == ["Hand 1"] and channel.actor and discord.gateway.connected)
    for audit in waiting, moving:
        assert not (await audit.saved())[0].bank_used
    await asyncio.gather(waiting.play(hands=1), moving.play(hands=1))
    for audit in waiting, moving:
        await audit.check()
    assert "Game 2, hand 2: cannot post (HTTP 503" in bot.log or seconds < 25


async def test_a_crowd_is_paced_under_the_global_limit(discord, bot):
    discord.limited = True
    channels = [Channel(discord, "Ada") for _ in range(80)]
    await asyncio.gather(*(channel.start(computers=1) for channel in channels))
    assert discord.counted > 160
    assert not discord.refused[429]


async def test_a_gateway_that_is_down_from_the_start_is_named(discord, bot):
    await bot.kill()
    discord.gateway.down = True
    code, said = await bot.command("run")
    assert code == 1
    assert "Cannot reach Discord" in said
