import json

import pytest
from typer.testing import CliRunner

from benchmarks.leaks import written
from benchmarks.leaky_players import PLANTED, hands_of
from bot.cli.app import app
from engine.leaks.kinds import LeakKind
from tests.engine.history.records import DEALT, phh

NAMES = ["Ada", "Ben", "Cy"]
CY_FOLDS_ACES = phh("d dh p1 ????, d dh p2 ????, d dh p3 AsAh", "p3 f, p1 f", players=NAMES)
ALL_SEEN = phh(DEALT, "p3 f, p1 f", players=NAMES)
LIMPS = [written(number, view) for number, view in enumerate(hands_of(PLANTED[LeakKind.LIMPS], 6), 1)]


def numbered(*hands):
    return "".join(f"[{number}]\n{text}" for number, text in enumerate(hands, 1))


@pytest.fixture
def review(tmp_path):
    def run(text, *flags):
        path = tmp_path / "hands"
        path.write_text(text)
        return CliRunner().invoke(app, ["review", str(path), *flags], catch_exceptions=False)

    return run


def test_many_hands_give_the_owners_leaks_and_where_to_find_the_worst(review, tmp_path):
    result = review(numbered(CY_FOLDS_ACES, CY_FOLDS_ACES))
    assert result.exit_code == 0
    assert result.stdout.startswith("Cy: accuracy 0% over 2 decisions, in 2 hands\n")
    assert "1. Folding too much before the flop\n" in result.stdout
    assert "It is too soon to call this a leak." in result.stdout
    assert f"{tmp_path / 'hands'} [2]\n     Before the flop, with A♠ A♥: Fold. Better: Raise" in result.stdout
    assert "Button       0% (100%)" in result.stdout


def test_one_hand_or_the_flag_gives_every_verdict(review):
    assert review(CY_FOLDS_ACES).stdout.count("Mistake, cost about") == 1
    assert (
        review(numbered(CY_FOLDS_ACES, CY_FOLDS_ACES), "--verdicts").stdout.count("Mistake, cost about") == 2
    )


def test_with_no_owner_each_player_is_summed_up_and_one_can_be_named(review):
    text = numbered(ALL_SEEN, ALL_SEEN, CY_FOLDS_ACES)
    everyone = review(text).stdout
    assert "Ada: accuracy 0% over 2 decisions, in 2 hands\nCy: accuracy 0% over 3 decisions" in everyone
    assert "--player NAME" in everyone

    ada = review(text, "--player", "ada").stdout
    assert ada.startswith("Ada: accuracy 0% over 2 decisions, in 2 hands\n")
    assert "Left out: 1 hand in which their cards are not known.\nHands that are shown" in ada
    lines = review(text, "--player", "Ada", "--json").stdout.splitlines()
    assert [json.loads(line)["player"] for line in lines] == ["Ada", "Ada"]


@pytest.mark.parametrize("flags", [(), ("--verdicts",)])
def test_a_player_who_is_not_there_is_named_in_the_refusal(review, flags):
    result = review(numbered(ALL_SEEN, ALL_SEEN), "--player", "Di", *flags)
    assert (result.exit_code, "nobody called 'Di'" in result.stderr) == (1, True)


def test_a_hand_that_the_owner_only_watched_is_counted(review):
    watched = phh(DEALT, "p3 f, p1 f", players=["Ada", "Ben", "Di"])
    told = review(numbered(CY_FOLDS_ACES, CY_FOLDS_ACES, watched)).stdout
    assert ("in 2 hands" in told, "Left out: 1 hand without their cards." in told) == (True, True)


def test_two_peoples_hands_are_not_taken_for_ones(review):
    ada = phh("d dh p1 AsAh, d dh p2 ????, d dh p3 ????", "p3 f, p1 f", players=NAMES)
    assert "no single owner" in review(numbered(CY_FOLDS_ACES, CY_FOLDS_ACES, ada)).stdout


def test_a_sites_hand_that_is_wrong_repeated_or_of_another_game_is_counted_and_not_graded(review):
    overpaid = LIMPS[0].replace(" collected ", " collected 1")
    omaha = LIMPS[1].replace("Hold'em", "Omaha")
    cut = LIMPS[1].partition(": folds")[0].rpartition("\n")[0]
    text = "".join([overpaid, omaha, *LIMPS[2:], LIMPS[5], cut])
    result = review(text)
    assert result.exit_code == 1
    fault, heading, *_ = result.stdout.splitlines()
    assert ("[1]: " in fault, "line " in fault, heading.endswith("in 4 hands")) == (True, True, True)
    for reason in "with a fault", "of another game, or cancelled", "given twice", "cut short":
        assert f"Left out: 1 hand {reason}." in result.stdout
    assert "line " in json.loads(review(overpaid, "--json").stdout)["error"]
    assert review(omaha + LIMPS[2], "--verdicts").exit_code == 0


def test_a_name_stays_text(review):
    named = CY_FOLDS_ACES.replace("'Cy'", r'"\u001b[2J{x}"')
    assert review(numbered(named, named)).stdout.startswith(r"\x1b[2J{x}: accuracy")
