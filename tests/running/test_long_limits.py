"""Discord's limit on new threads resets only after minutes."""

import asyncio
import re
import time
from contextlib import nullcontext

import pytest

from bot.tournaments.tables.table_threads import RETRY_AFTER_FAULT
from tests.standin.players import Channel, turn_of
from tests.standin.process import until
from tests.standin.tournament import Club

pytestmark = pytest.mark.long


def tables_in_play(club):
    return sum(bool(channel.table and turn_of(channel.table)) for channel in club.channels)


async def started(club, tables):
    await club.register(table_size=2, clock=600)
    club.channel.slash("Dee", "tournament start")
    await until(lambda: tables_in_play(club) == tables, 20, lambda: f"{tables_in_play(club)} tables play")


def club_of(discord, entrants):
    return Club(discord, entrants, nullcontext)  # Nobody plays.


@pytest.mark.parametrize("allowed", [50, 3])
async def test_every_table_opens_at_once_while_the_window_has_room(discord, bot, allowed):
    discord.thread_limit = allowed, 300
    async with club_of(discord, 6) as club:
        await started(club, tables=3)
    assert (len(club.threads), discord.over_limits) == (3, {})


async def test_when_it_runs_out_one_table_takes_the_channel_and_the_next_waits_its_turn(discord, bot):
    discord.thread_limit = 2, 15
    async with club_of(discord, 8) as club:
        await started(club, tables=3)
        assert len(club.threads) == 2
        await until(lambda: tables_in_play(club) == 4)
    assert (len(club.threads), discord.over_limits) == (3, {})


async def test_whoever_asks_for_a_thread_too_many_is_told_when_to_try_again(discord, bot):
    discord.thread_limit = 1, 300
    channel = Channel(discord, "Ada", "Ben", "Cy")
    for name in "Ada", "Ben":
        await channel.said(channel.slash(name, "holdem start"))
    asked = time.time()
    answer = await channel.said(channel.slash("Cy", "holdem start"))
    (when,) = re.findall(r"Try again <t:(\d+):R>", answer)
    assert 200 < int(when) - asked <= 301
    assert not discord.over_limits


async def test_a_window_spent_before_a_restart_is_not_asked_again_until_it_ends(discord, bot):
    discord.thread_limit = 1, 300
    async with club_of(discord, 6) as club:
        await started(club, tables=2)
        await bot.kill()
        await bot.start()
        await until(lambda: discord.over_limits)
        await asyncio.sleep(RETRY_AFTER_FAULT + 2)
    assert discord.over_limits == {"POST threads": 1}


async def test_the_first_server_checklists_tournament_opens_three_threads(discord, bot):
    async with club_of(discord, 1) as club:
        await club.register(fill_to=27)
        club.channel.slash("Dee", "tournament start")
        await until(lambda: len(club.threads) == 3 and all(thread.table for thread in club.threads), 20)
