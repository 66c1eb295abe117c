"""What must hold of the coach in whole families of spots, whoever the opponents seem to be."""

from itertools import product

import pytest

from engine.coach.hint import hint, study
from engine.coach.review import Grade, judge, verdict_on
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.state import CALL, CHECK, FOLD, WAGERS, Action, Kind
from engine.strategy.reads import Trait
from tests.engine.coach.spots import beginners_verdicts, everyone_like, kinds_of_opponent, spot

OPPONENTS = ["stranger", "folder", "caller", "raiser", "shover"]


def facing(opponent, *told, **options):
    view, _ = spot(*told, **options)
    return view, everyone_like(kinds_of_opponent()[opponent], view)


def openings(seats):
    """Nobody in, a limper, a raise, and a raise with a caller."""
    return [
        story
        for story in ("", "fold", "call", "raise 50", "raise 60, call")
        if story.count(",") + 2 + (story == "fold") <= seats
    ]


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_an_ordinary_raise_with_aces_or_kings_is_never_marked_down(opponent):
    for seats, stack, cards in product((2, 4, 9), (300, 1000, 4000), ("AsAh", "KsKh")):
        for story in openings(seats):
            view, reads = facing(opponent, cards, story, stacks=(stack,) * seats)
            studied, legal = study(view, reads), legal_actions(view.hand)
            for pots in (
                0.25,
                0.5,
                1,
                1.4,
            ):  # The least raise is as small as a fifth of the pot behind a caller.
                to = pot_sized(view.hand, pots)
                assert verdict_on(studied, legal.nearest_wager(to)).fault is None, (
                    seats,
                    stack,
                    cards,
                    story,
                    to,
                )


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_a_deep_all_in_with_junk_is_always_a_mistake(opponent):
    for seats, stack, cards in product((2, 4, 9), (660, 2000, 100_000), ("7s2h", "9d3c", "4s2d")):
        for story in openings(seats):
            verdict = judge(
                *facing(opponent, cards, story, stacks=(stack,) * seats), Action(Kind.RAISE, stack)
            )
            assert verdict.grade is Grade.MISTAKE, (seats, stack, cards, story)


@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize(
    ("cards", "story", "action"),
    [
        ("9s9d", "call, call, call, check, check, check, check", CHECK),
        ("AsAh", "raise 50", FOLD),
        ("5s4d", "raise 50, fold, fold, call, check, bet 100", CALL),
        ("7s2h", "", Action(Kind.RAISE, 200)),
    ],
)
def test_no_cost_grows_with_stacks_far_beyond_the_pot(opponent, cards, story, action):
    deep, *deeper = (
        judge(*facing(opponent, cards, story, stacks=(stack,) * 4), action)
        for stack in (5000, 100_000, 10**7)
    )
    assert [verdict.cost for verdict in deeper] == pytest.approx([deep.cost] * 2)


@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize("bet", [20, 60, 400])
def test_a_call_that_cannot_win_is_a_mistake_however_cheap(opponent, bet):
    story = f"raise 200, call, check, check, check, check, bet {bet}"
    verdict = judge(*facing(opponent, "4h3h", story, "Ks Qd 9c 7c 2s"), CALL)
    assert (verdict.grade, verdict.hint.action) == (Grade.MISTAKE, FOLD)


@pytest.mark.parametrize(("seats", "stack"), list(product((2, 3, 4, 6), (200, 500, 1000, 2000))))
def test_a_few_folds_never_turn_seven_two_into_a_raise(seats, stack):
    for folds in range(seats - 1):
        advice = hint(*facing("folder", "7s2h", "fold," * folds, stacks=(stack,) * seats))
        assert advice.action.kind not in WAGERS


def test_a_read_that_changes_the_advice_is_named():
    told = "AsTh", "raise 1000, fold, fold"
    stranger, shover = (hint(*facing(who, *told, stacks=(1000,) * 4)) for who in ("stranger", "shover"))
    assert (stranger.action, stranger.tell) == (FOLD, None)
    assert shover.action == CALL
    assert shover.tell in [(2, trait, True, FOLD) for trait in (Trait.SHOVES, Trait.OPENS, Trait.ENTERS)]


def test_a_read_turns_a_fold_into_a_call_only_with_the_price():
    turned = [v.hint for _, v in beginners_verdicts() if v.hint.tell and v.hint.tell.otherwise == FOLD]
    assert turned
    assert [advice for advice in turned if advice.chance < advice.price] == []
