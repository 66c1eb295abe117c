import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from tests.engine.history.records import BOARD, DEALT, SHOVE, UNSEEN, phh

ACES_TO_ACT = phh(DEALT, "p3 cbr 60")
TRASH_TO_ACT = phh("d dh p1 7s2h, d dh p2 ????, d dh p3 ????", "p3 cbr 1000")


@pytest.fixture
def holdem(tmp_path):
    def run(command, *hands, flags=("--json",)):
        path = tmp_path / "hands.phhs"
        path.write_text("".join(f"[{number}]\n{text}" for number, text in enumerate(hands, 1)))
        result = CliRunner().invoke(app, [command, str(path), *flags], catch_exceptions=False)
        return result, [json.loads(line) for line in result.stdout.splitlines() if flags]

    return run


def test_hints_come_one_to_a_line_in_order(holdem):
    result, (aces, trash) = holdem("hint", ACES_TO_ACT, TRASH_TO_ACT)
    assert result.exit_code == 0
    assert (aces["action"], trash["action"], trash["to"]) == ("raise", "fold", None)
    assert aces["to"] >= 100
    assert aces["price"] == pytest.approx(50 / 140)
    assert aces["chance"] > 0.6 > 0.35 > trash["chance"]


def test_other_seats_cards_in_the_file_change_nothing(holdem):
    hidden = phh("d dh p1 AsAh, d dh p2 ????, d dh p3 ????", "p3 cbr 60")
    _, (seen, unseen) = holdem("hint", ACES_TO_ACT, hidden)
    assert seen | {"hand": ""} == unseen | {"hand": ""}


def test_a_hand_that_cannot_be_advised_keeps_its_line_and_says_why(holdem):
    result, lines = holdem("hint", phh(UNSEEN), phh(DEALT, "p1 f"), ACES_TO_ACT)
    assert result.exit_code == 1
    assert "their cards are not known" in lines[0]["error"]
    assert lines[1]["status"] == "illegal"
    assert lines[2]["action"] == "raise"


def test_a_hint_in_words(holdem):
    result, _ = holdem("hint", ACES_TO_ACT, flags=())
    assert "50 to call, for a pot of 140: you need 36%." in result.stdout
    assert "An estimate" in result.stdout


def test_a_review_grades_known_seats_whatever_the_board_brings(holdem):
    shown = "p1 sm AsAh, p2 sm 7s2h"
    dealt = "d dh p1 AsAh, d dh p2 7s2h, d dh p3 ????"
    _, lost = holdem("review", phh(dealt, SHOVE, shown, "d db KcQd9h, d db Js, d db 3s"))
    _, won = holdem("review", phh(dealt, SHOVE, shown, BOARD))
    assert lost == won
    assert [line["seat"] for line in won] == [1, 2]
    assert (won[1]["verdict"], won[1]["better"]["action"]) == ("mistake", "fold")


def test_with_nothing_to_say_each_command_points_the_way(holdem):
    assert "holdem review" in holdem("hint", phh(DEALT, "p3 f, p1 f"))[0].stderr
    assert "nothing to grade" in holdem("review", phh(UNSEEN, "p3 f, p1 f"))[0].stderr


def crowded(players, *actions, **changes):
    """p3 has aces, and only that seat's cards are known."""
    dealt = [f"d dh p{seat} {'AsAh' if seat == 3 else '????'}" for seat in range(1, players + 1)]
    table = {
        "antes": [0] * players,
        "blinds_or_straddles": [10, 20] + [0] * (players - 2),
        "starting_stacks": [1000] * players,
    }
    return phh(*dealt, *actions, **table | changes)


@pytest.mark.parametrize("players", [11, 16, 23])
def test_every_opponent_counts_at_a_table_of_over_ten(holdem, players):
    limps = [f"p{seat} cc" for seat in (*range(3, players + 1), 1, 2)]
    flop = crowded(players, *limps, "d db Kd7c2h, p1 cc, p2 cc")
    result, _ = holdem("hint", flop, flags=())
    assert f"against the {players - 1} who are in" in result.stdout

    _, [advice] = holdem("hint", crowded(players))
    assert advice["action"] == "raise"

    shove = ["p3 cbr 1000", *limps[1:]]
    result, graded = holdem("review", crowded(players, *shove), crowded(players, "p3 f"))
    assert result.exit_code == 0
    assert [line["action"] for line in graded] == ["raise", "fold"]
    assert graded[1]["verdict"] == "mistake"


def test_a_hand_with_antes_and_no_blinds(holdem):
    dealt = "d dh p1 7s2h, d dh p2 ????, d dh p3 ????"
    _, [advice] = holdem("hint", phh(dealt, antes=[5, 5, 5], blinds_or_straddles=[0, 0, 0]))
    assert advice["action"] == "check"


@pytest.mark.parametrize("command", ["hint", "review"])
def test_an_endless_raising_war_is_refused(holdem, command):
    raises = [f"p{1 + turn % 2} cbr {40 + 20 * turn}" for turn in range(5000)]
    result, [line] = holdem(command, phh(DEALT, "p3 f", *raises, starting_stacks=[10**6] * 3))
    assert (result.exit_code, line["error"]) == (1, "the coach takes hands of at most 200 decisions")


@pytest.mark.parametrize(
    ("blinds", "before", "price"),
    [([10, 20, 40], "p1 f", 20 / 90), ([10, 20, -20], "p3 cbr 60, p1 f", 40 / 130)],
)
def test_a_hint_counts_a_straddle_or_a_post_in_its_price(holdem, blinds, before, price):
    _, (kings,) = holdem("hint", phh(DEALT, before, blinds_or_straddles=blinds))
    assert (kings["action"], kings["price"]) == ("raise", pytest.approx(price))


def test_neither_rake_nor_a_second_board_changes_a_verdict(holdem):
    once = DEALT, SHOVE, "p1 sm -, p2 sm -", BOARD
    raked = phh(*once, winnings=[1950, 0, 0], finishing_stacks=[1950, 0, 1000])
    plain, *others = (
        holdem("review", hand) for hand in (phh(*once), raked, phh(*once, "d db Kd8c4h, d db 5s, d db Td"))
    )
    assert len(plain[1]) == 3
    assert [(result.exit_code, lines) for result, lines in others] == [(0, plain[1])] * 2
