"""No server or person can take the tables that the others need."""

import asyncio
from dataclasses import replace
from functools import partial

import pytest

from bot.common.errors import Denial, Denied
from bot.table.rules.capacity import RESTING, Load, require_capacity, require_share
from bot.table.rules.play.moves import User
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import Plan
from engine.tournament.format import CLUB_TABLE, Format
from tests.bot.room import said, words
from tests.bot.tournament_driver import as_the_bot
from tests.bot.tournaments.club import Club

PERSON, SERVER = "past their share", "this server past its share"
HOUR = 60 * 60


@pytest.fixture
def club(room):
    return Club(room)


async def limit(room, tables):
    room.config.holdem_max_tables, room.config.holdem_pace = tables, 5  # Computers then wait for the clock.
    await room.restart()


async def heads_up(club, name, *people, tables=3, **options):
    return await club.create(*people, name=name, fill_to=2 * tables, table_size=2, **options)


def takes(loads, wanted):
    try:
        require_capacity(400, loads, wanted)
        require_share(400, loads, wanted)
    except Denied:
        return False
    loads.append(wanted)
    return True


def test_one_person_gets_one_of_four_tournaments_of_100_tables_wherever_they_are():
    loads = []
    assert [takes(loads, Load(server, 1, 100, 100)) for server in range(1, 5)] == [True, False, False, False]
    assert takes(loads, Load(1, 2, 1, 1))


def test_one_server_gets_half_and_each_that_follows_half_of_the_rest():
    loads, hosts = [], iter(range(10_000))
    taken = [sum(takes(loads, Load(server, next(hosts), 1, 1)) for _ in range(400)) for server in range(1, 5)]
    assert taken == [200, 100, 50, 25]


def test_a_real_field_of_200_fits_on_a_busy_bot():
    assert takes([Load(server, server, 1, 1) for server in range(2, 150)], Load(1, 1, 23, 112))


async def test_a_director_cannot_fill_the_bot_and_a_pause_is_no_way_round(room, club):
    await limit(room, 12)
    for name in "One", "Two":
        await heads_up(club, name, room.ada)
    await club.slash("start", name="One")
    assert room.app.registry.in_play == 3
    assert PERSON in await club.says("start", name="Two")

    await club.slash("pause", name="One")
    assert room.app.registry.in_play == 0
    assert "has started" in await club.says("start", name="Two")
    await room.restart()
    assert PERSON in await club.says("resume", name="One")
    await club.slash("pause", name="Two")
    assert "no longer paused" in await club.says("resume", name="One")
    assert "Your table is open" in said(await room.slash(room.ben, "start"))


async def test_starts_at_one_moment_cannot_all_take_the_same_share(room):
    await limit(room, 12)
    plan, tournaments = Plan("Cup", Format(replace(CLUB_TABLE, seats=2), fill_to=6)), room.app.tournaments
    ids = []
    for _ in range(4):
        announced = moves.announce(room.guild.id, room.channel.id, room.ada.id, plan)
        ids.append((await as_the_bot(room, tournaments.create(announced))).id)
        register = partial(moves.register, user=User(room.ada.id, "Ada"), rng=room.rng)
        await as_the_bot(room, tournaments.apply(ids[-1], register))

    async def start_all():
        start = partial(moves.start, by=None, rng=room.rng)
        return await asyncio.gather(*(tournaments.apply(each, start) for each in ids), return_exceptions=True)

    started = await as_the_bot(room, start_all())
    assert [each.denial for each in started if isinstance(each, Denied)] == [Denial.PERSONS_SHARE] * 3


async def test_a_server_leaves_room_for_the_others_and_an_idle_table_holds_none(room):
    await limit(room, 4)
    for person in room.ada, room.ben:
        await person.slash(room.guild.create_text_channel(person.name.lower()), "holdem start")
    assert SERVER in said(await room.slash(room.cy, "start"))
    await room.cy.user.slash("holdem start")
    assert room.app.registry.in_play == 3
    await room.wait(RESTING + 60)
    assert room.app.registry.in_play == 0
    assert "Your table is open" in said(await room.slash(room.cy, "start"))


@pytest.mark.parametrize("starts", [{}, {"starts": "in 2 hours"}])
async def test_a_tournament_that_could_never_start_is_refused_at_once(room, club, starts):
    await limit(room, 12)
    assert PERSON in await heads_up(club, "Huge", tables=4, **starts)
    assert not room.app.tournaments.open


async def test_a_late_entry_opens_no_table_on_a_full_bot(room, club):
    await club.start(room.ada, room.ben, table_size=2)
    await limit(room, 1)
    assert "as many tables as I can" in said(await club.press(room.cy, "Register"))
    assert len(club.tournament.state.tables) == 1


@pytest.mark.parametrize("room_is_made", [True, False])
async def test_a_timed_start_waits_an_hour_for_room(room, club, room_is_made):
    await club.create(room.ada, room.ben, starts="in 2 hours")
    await limit(room, 0)
    await room.wait(2 * HOUR + 700)
    (notice,) = club.told("I have no room")
    assert {person.id for person in notice.mentions} == {room.ada.id, room.ben.id}
    assert not club.tournament.state.begun
    if room_is_made:
        await limit(room, 400)
        await room.wait(300)
        assert club.told("has started")
    else:
        await room.wait(HOUR)
        assert "no room for its tables" in words(club.told("is called off")[0])
