"""Short seeded matches, which fail if play gets clearly worse."""

from statistics import fmean

import pytest

from benchmarks.heads_up import sitting
from engine.odds.ranges import ANY_HAND
from engine.players.characters import CHARACTERS
from engine.rules.settings import Difficulty
from engine.simulation.games import play_game
from engine.simulation.scripts import SCRIPTS
from engine.strategy.menu import FOLDS, STAYS
from engine.strategy.policy import Decision
from tests.engine.telling import play, table

pytestmark = pytest.mark.long


def share(hand, choices):
    return Decision(hand).for_every_holding().frequencies[:, choices].sum() / len(ANY_HAND)


@pytest.mark.parametrize(("opponent", "least"), [("tight", 0.25), ("caller", 2), ("otto@easy", 0.15)])
def test_a_hard_player_wins_heads_up(opponent, least):
    gains = [gain for number in range(4) for gain in sitting(("otto@hard", opponent), 1, number)]
    assert fmean(gains) > least  # In big blinds a hand.


@pytest.mark.parametrize("script", ["all-in", "raiser", "waiter"])
def test_a_reckless_script_wins_well_under_its_share(script):
    players = [SCRIPTS[script], *list(CHARACTERS.values())[:3]]
    assert sum(play_game(players, 1, number).winner == 0 for number in range(32)) < 8


@pytest.mark.parametrize(("big_blinds", "calls"), [(5, 0.62), (10, 0.37), (15, 0.29)])
def test_heads_up_it_calls_an_all_in_about_as_often_as_the_equilibrium(big_blinds, calls):
    stack = 20 * big_blinds
    assert share(play(table(stack, stack), f"raise {stack}"), STAYS) == pytest.approx(calls, abs=0.06)


def test_it_opens_tight_under_the_gun_and_wide_on_the_button():
    six = table(*[2000] * 6)
    otto = CHARACTERS["Otto"].at(Difficulty.HARD)
    assert 0.15 < 1 - otto.mix(six)[:, FOLDS].mean() < 0.22
    assert 0.38 < 1 - otto.mix(play(six, "fold, fold, fold"))[:, FOLDS].mean() < 0.5
