from dataclasses import replace
from itertools import pairwise

import pytest

from engine.rules.blinds import ante_for
from engine.rules.settings import Ante, Mode, Settings
from engine.tournament.levels import level_for, stakes_at
from tests.engine.telling import game_of, with_table


def schedule(small, big, levels):
    settings = Settings(small_blind=small, big_blind=big)
    return [(s.small_blind, s.big_blind) for s in (stakes_at(settings, level) for level in range(levels))]


@pytest.mark.parametrize(
    "told",
    [
        "10/20 15/30 25/50 40/80 60/120 100/200 150/300 250/500 400/800 600/1200 1000/2000 1500/3000",
        "100/200 150/300 250/500 400/800 600/1200 1000/2000",
        "25/50 40/80 60/120 100/200 150/300 250/500 400/800",
        "1/2 2/4 3/6 4/8 6/12 10/20 15/30",
        "10/25 15/40 25/60 40/100 60/150 100/250",
    ],
)
def test_schedules(told):
    levels = [tuple(map(int, level.split("/"))) for level in told.split()]
    assert schedule(*levels[0], len(levels)) == levels


def test_there_is_a_level_for_any_number_of_chips():
    assert schedule(10, 20, 52)[-1] == (150_000_000_000, 300_000_000_000)


@pytest.mark.parametrize("options", [{"minutes_per_level": 1}, {"hands_per_level": 1}])
def test_blinds_stop_rising_once_they_exceed_the_chips_in_play(options):
    game = with_table(game_of(*[1000] * 4, **options), hands_played=10**6).next_hand(minutes_played=10**6)
    assert (game.hand.setup.stakes.big_blind, game.next_rise.stakes) == (5000, None)


def test_blinds_never_fall_when_chips_leave_play():
    game = replace(game_of(100, 100, minutes_per_level=1), blind_level=9).next_hand(minutes_played=20)
    assert game.hand.setup.stakes.big_blind == 1200


def test_any_first_blinds_rise_at_every_level():
    for big in range(1, 26):
        for small in range(1, big + 1):
            for before, after in pairwise(schedule(small, big, 8)):
                assert before[0] < after[0] <= after[1]
                assert before[1] < after[1]


def test_levels():
    assert [level_for(Settings(), played, 99) for played in (0, 4, 5, 9, 10)] == [0, 0, 1, 1, 2]
    assert [level_for(Settings(minutes_per_level=10), 99, minutes) for minutes in (9.9, 10, 25)] == [0, 1, 2]


def test_a_cash_games_blinds_never_rise():
    late = with_table(game_of(1000, 1000, mode=Mode.CASH), hands_played=500).next_hand(minutes_played=500)
    assert late.hand.setup.stakes == stakes_at(Settings(), 0)


def test_antes():
    assert [ante_for(Ante.EQUAL, big) for big in (2, 20, 25, 30)] == [1, 2, 3, 3]
    assert (ante_for(Ante.BIG_BLIND, 30), ante_for(Ante.NONE, 30)) == (30, 0)
