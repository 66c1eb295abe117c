import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.cli.simulator import BadSeat, interval, player_named
from engine.players.characters import CHARACTERS
from engine.rules.settings import Difficulty
from engine.simulation.games import play_game, play_hands
from engine.simulation.scripts import SCRIPTS

pytestmark = pytest.mark.long

OWN_PLAYERS = """
from engine.rules.betting import legal_actions
from engine.rules.state import CHECK

class Rock:
    def decide(self, view, reads, rng):
        return legal_actions(view.hand).check_or_fold

class Cheat:
    def decide(self, view, reads, rng):
        return CHECK
"""


def simulate(seats, *more):
    return CliRunner().invoke(app, ["simulate", "--seats", seats, *more])


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores():
    first, again, other = (
        json.loads(simulate("all-in,Mabel,raiser", "--games", "12", "--seed", seed, "--json").stdout)
        for seed in "112"
    )
    assert first == again != other
    assert first["games"] == 12
    assert sum(first["wins"]) == pytest.approx(1)

    players = [SCRIPTS["all-in"], SCRIPTS["tight"]]
    pooled = json.loads(simulate("all-in,tight", "--games", "20", "--json").stdout)
    alone = [play_game(players, 1, number) for number in range(20)]
    assert pooled["wins"][0] == sum(outcome.winner == 0 for outcome in alone) / 20
    assert pooled["hands_per_game"] == sum(outcome.hands for outcome in alone) / 20


def test_everyone_gets_the_first_button_in_turn():
    players = [SCRIPTS["caller"]] * 4
    assert {next(play_hands(players, 1, number))[0].dealt[-1] for number in range(4)} == {0, 1, 2, 3}


def test_the_table_says_that_the_hint_seat_draws_fewer_samples():
    printed = simulate("hint,waiter,half-pot", "--games", "2").stdout
    assert "fewer than the Hint button" in printed
    assert "95% interval" in printed


def test_a_player_of_ones_own(tmp_path, monkeypatch):
    (tmp_path / "my_players.py").write_text(OWN_PLAYERS)
    monkeypatch.chdir(tmp_path)
    assert json.loads(simulate("my_players:Rock,all-in", "--games", "4", "--json").stdout)["wins"] == [0, 1]
    assert "illegal action" in simulate("my_players:Cheat,all-in", "--games", "4").stderr


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ("mabel", "2 to 10"),
        ("mabel,nobody", "'nobody'"),
        ("otto,no:such", "Cannot load"),
        ("otto,os:sep", "decide"),
    ],
)
def test_bad_seats_are_refused_with_the_cause(seats, cause):
    refused = simulate(seats)
    assert refused.exit_code == 2
    assert cause in refused.stderr


def test_the_interval():
    assert interval(0.25, 2000) == pytest.approx((0.2315, 0.2694), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_computer_player_is_seated_at_a_level():
    assert player_named("Otto@Hard") == CHARACTERS["Otto"].at(Difficulty.HARD)
    assert player_named("otto").difficulty is Difficulty.NORMAL
    for name, cause in ("otto@expert", "easy, normal, hard"), ("caller@hard", "only computer players"):
        with pytest.raises(BadSeat, match=cause):
            player_named(name)
