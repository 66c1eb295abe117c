from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.table.rules.play.moves import User
from bot.tournaments.rules import moves, timetable
from bot.tournaments.rules.club_tournament import CalledOff, Phase, Plan
from bot.tournaments.rules.events import ReminderDue, Started
from bot.tournaments.running.repeats import successor, weekly

START, MINUTE, RNG = 1_800_000_000, 60, Random(1)


def tournament_of(people, starts_at=START, repeat=""):
    tournament = moves.announce(1, 2, 3, Plan("Friday", starts_at=starts_at, repeat=repeat))
    for person in range(1, people + 1):
        tournament = moves.register(tournament, User(person, f"P{person}", False), RNG).tournament
    return tournament


def at(minutes, tournament):
    return timetable.advance(tournament, START + minutes * MINUTE, RNG)


def test_it_reminds_once_and_starts_on_time():
    tournament = tournament_of(2)
    assert timetable.due(tournament) == START - 10 * MINUTE
    assert at(-11, tournament).tournament == tournament
    reminded = at(-10, tournament)
    assert reminded.events == (ReminderDue(late=False),)
    assert at(-1, reminded.tournament).events == ()
    started = at(0, reminded.tournament)
    assert started.events == (Started(),)
    assert timetable.due(started.tournament) is None


def test_with_no_time_it_waits():
    assert timetable.due(tournament_of(2, starts_at=None)) is None


def test_too_few_is_called_off():
    assert at(0, at(-10, tournament_of(1)).tournament).tournament.called_off is CalledOff.TOO_FEW


@pytest.mark.parametrize(
    ("back_at", "reminded"), [(-0.5, False), (0, False), (2, True), (59, True), (59, False)]
)
def test_after_an_outage_it_starts_late_with_a_fresh_reminder(back_at, reminded):
    late = at(back_at, at(-10, tournament_of(2)).tournament if reminded else tournament_of(2))
    assert late.events == (ReminderDue(late=True),)
    assert timetable.due(late.tournament) == START + (back_at + 5) * MINUTE
    assert at(back_at + 5, late.tournament).tournament.phase is Phase.PLAYING


def test_the_hour_is_counted_from_the_planned_start():
    assert at(61, tournament_of(2)).tournament.called_off is CalledOff.BOT_WAS_DOWN
    assert at(61, at(50, tournament_of(2)).tournament).tournament.called_off is CalledOff.BOT_WAS_DOWN


@pytest.mark.parametrize(
    ("zone", "first", "following"),
    [
        ("Europe/London", "2026-03-27 20:00", ["04-03 20:00 BST", "04-10 20:00 BST"]),
        ("America/New_York", "2026-10-30 20:00", ["11-06 20:00 EST", "11-13 20:00 EST"]),
        ("America/Port-au-Prince", "2026-10-30 20:00", ["11-06 20:00 EST", "11-13 20:00 EST"]),
        ("UTC", "2026-03-27 20:00", ["04-03 20:00 UTC", "04-10 20:00 UTC"]),
        # The clocks skip that time once, and then pass it twice.
        ("Europe/London", "2026-03-22 01:30", ["03-29 02:30 BST", "04-05 01:30 BST"]),
        ("Europe/London", "2026-10-18 01:30", ["10-25 01:30 BST", "11-01 01:30 GMT"]),
    ],
)
def test_a_weekly_tournament_keeps_to_the_wall_clock(zone, first, following):
    start = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone)).timestamp()
    tournament = tournament_of(2, start, weekly(start, zone))
    for expected in following:
        tournament = successor(tournament, tournament.starts_at - 3600)  # Even if it was played early.
        assert f"{datetime.fromtimestamp(tournament.starts_at, ZoneInfo(zone)):%m-%d %H:%M %Z}" == expected
        assert not tournament.state.registered


def test_weeks_that_were_missed_are_skipped():
    week = 7 * 24 * 3600
    assert (
        successor(tournament_of(0, START, weekly(START, "UTC")), START + 2.5 * week).starts_at
        == START + 3 * week
    )
    assert successor(tournament_of(0), START) is None
