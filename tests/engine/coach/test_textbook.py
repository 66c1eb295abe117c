"""Spots on which every poker book agrees. The verdicts are model-labelled."""

from pathlib import Path

import pytest

from bot.cli.hand_files import read_hands
from engine.coach.review import Grade, choices, judge
from engine.rules.settings import Ante
from engine.rules.state import Structure
from engine.rules.views import SeatView
from engine.strategy.reads import Read
from tests.engine.coach.spots import spot
from tests.engine.telling import actions

COACHING = Path(__file__).parents[2] / "fixtures" / "hands" / "coaching"
GRADES = {"mistake": {Grade.MISTAKE}, "sound": {Grade.BEST, Grade.FINE}}

SIX, NINE, FOUR = (2000,) * 6, (2000,) * 9, (1000,) * 4
BUTTON_OPENS = "fold, fold, fold, raise 50, fold, call"  # And the big blind calls.
CHECKED_TO_THE_RIVER = BUTTON_OPENS + ", check" * 4
BARRELS = BUTTON_OPENS + ", check, bet 70, call, check, bet 170, call"
DRY, WET = "Ks 7h 2d 4c 9s", "Jh Th 4c 2s 7d"

# What happens: the spot, the action, its verdict, and the right Hints.
TOLD = {
    "Folds kings to one raise": (spot("KsKh", "raise 50", stacks=SIX), "fold", "mistake", "raise"),
    "Folds aces to an all-in": (spot("AsAh", "raise 2000", stacks=SIX), "fold", "mistake", "call"),
    "Calls a 100bb all-in with KJo": (spot("KsJh", "raise 2000", stacks=SIX), "call", "mistake", "fold"),
    "Opens J4o under the gun of nine": (spot("Js4h", stacks=NINE), "raise 70", "mistake", "fold"),
    "Folds QTo under the gun of nine": (spot("QsTh", stacks=NINE), "fold", "sound", "fold"),
    "Opens K9s on the button": (spot("Ks9s", "fold, fold, fold", stacks=SIX), "raise 50", "sound", "raise"),
    "Folds AQo on the button": (spot("AsQh", "fold, fold, fold", stacks=SIX), "fold", "mistake", "raise"),
    "Calls a re-raise cold with J6o": (
        spot("Js6h", "raise 50, raise 170", stacks=SIX),
        "call",
        "mistake",
        "fold",
    ),
    "Raises queens over a limper": (spot("QsQh", "call", stacks=SIX), "raise 90", "sound", "raise"),
    "Defends the big blind with 98s": (
        spot("9s8s", "fold, fold, fold, raise 50, fold", stacks=SIX),
        "call",
        "sound",
        "call raise",
    ),
    "Four-bets aces": (
        spot("AsAh", "raise 50, fold, fold, raise 160, fold, fold", stacks=SIX),
        "raise 400",
        "sound",
        "raise",
    ),
    "Calls a 6bb all-in heads-up with A8o": (
        spot("As8h", "raise 120", stacks=(120, 120)),
        "call",
        "sound",
        "call",
    ),
    "Calls a 12bb all-in heads-up with 83o": (
        spot("8s3h", "raise 240", stacks=(240, 240)),
        "call",
        "mistake",
        "fold",
    ),
    "Shoves 6bb with 44 on the button": (
        spot("4s4h", "fold", stacks=(120,) * 4),
        "raise 120",
        "sound",
        "raise",
    ),
    "Folds AJs with 7bb and antes": (
        spot("AsJs", "fold, fold", stacks=(140,) * 6, ante=Ante.EQUAL),
        "fold",
        "mistake",
        "raise",
    ),
    "Bets top pair, top kicker as raiser": (
        spot("AsJd", f"{BUTTON_OPENS}, check", WET, SIX),
        "bet 70",
        "sound",
        "bet",
    ),
    "Bets an open-ended flush draw as raiser": (
        spot("9h8h", f"{BUTTON_OPENS}, check", WET, SIX),
        "bet 70",
        "sound",
        "bet check",
    ),
    "Checks middle pair to the raiser": (spot("8s7s", BUTTON_OPENS, DRY, SIX), "check", "sound", "check"),
    "Folds top pair to a small bet": (
        spot("KdTd", f"{BUTTON_OPENS}, check, bet 35", DRY, SIX),
        "fold",
        "mistake",
        "call raise",
    ),
    "Folds a set to a flop bet": (
        spot("4s4d", f"{BUTTON_OPENS}, check, bet 70", WET, SIX),
        "fold",
        "mistake",
        "call raise",
    ),
    "Check-raises a set on a wet flop": (
        spot("4s4d", f"{BUTTON_OPENS}, check, bet 70", WET, SIX),
        "raise 240",
        "sound",
        "raise",
    ),
    "Shoves 18 pots on the flop with no pair and no draw": (
        spot("6s5d", f"{BUTTON_OPENS}, check", "Ah Kc Qd 2s 2d", SIX),
        "bet 1950",
        "mistake",
        "check",
    ),
    "Chases a gutshot against two pots on the turn": (
        spot("6s5s", f"{BUTTON_OPENS}, check, check, check, bet 220", "Kd 9h 8c 2d Qs", SIX),
        "call",
        "mistake",
        "fold",
    ),
    "Only calls with the nuts on the river": (
        spot("9s8s", f"{BARRELS}, bet 300", WET, SIX),
        "call",
        "mistake",
        "raise",
    ),
    "Checks back third pair on the river": (
        spot("7s6s", f"{BARRELS}, check", DRY, SIX),
        "check",
        "sound",
        "check",
    ),
    "Bets two pair on the river for value": (
        spot("Kd9d", f"{CHECKED_TO_THE_RIVER}, check", DRY, SIX),
        "bet 80",
        "sound",
        "bet",
    ),
    "Folds a missed draw to a third barrel": (
        spot("6h5h", f"{BARRELS}, check, bet 450", "Jh Th 4c 2s Kd", SIX),
        "fold",
        "sound",
        "fold",
    ),
    "Raises all in with nothing over a bet and two calls": (
        spot("5s3d", "call, call, call, check, bet 80, call, call", "Ah Kc Td 8s 8d", FOUR),
        "raise 980",
        "mistake",
        "fold",
    ),
    "Raises the pot with kings in pot-limit": (
        spot("KsKh", stacks=SIX, structure=Structure.POT_LIMIT),
        "raise 70",
        "sound",
        "raise",
    ),
    "Folds top pair for one bet on the river in limit": (
        spot(
            "KdQd",
            "raise 40, call, check, bet 20, call, check, bet 40, call, check, bet 40",
            DRY,
            structure=Structure.LIMIT,
        ),
        "fold",
        "mistake",
        "call raise",
    ),
}


def last_decision(result):
    views = [SeatView(result.hand, seat, cards) for seat, cards in enumerate(result.holes) if cards]
    _, view, action = max(
        (choice for view in views for choice in choices(view)), key=lambda choice: choice[0]
    )
    return view, [Read()] * len(result.holes), action


@pytest.mark.parametrize(
    "result", list(read_hands([COACHING / "textbook.phhs"])), ids=lambda result: result.fields["_what"]
)
def test_a_recorded_spot(result):
    verdict = judge(*last_decision(result))
    assert verdict.grade in GRADES[result.fields["_expect"]]
    assert verdict.hint.action.kind in result.fields["_hint"]


def test_the_teaching_spots():
    """A blunder may be doubtful or a mistake. Each kind of miss is held to a share of its cases."""
    blunders, right_plays, hints = {}, {}, {}
    for result in read_hands([COACHING / "teaching.phhs"]):
        verdict, what = judge(*last_decision(result)), f"{result.label}: {result.fields['_what']}"
        if result.fields["_expect"] == "mistake":
            blunders[what] = verdict.fault is None
        else:
            right_plays[what] = verdict.fault is not None
        hints[what] = verdict.hint.action.kind not in result.fields["_hint"]
    assert len(hints) == 446
    for cases, most in (blunders, 0.03), (right_plays, 0.01), (hints, 0.01):
        missed = [what for what, is_missed in cases.items() if is_missed]
        assert len(missed) <= most * len(cases), missed


@pytest.mark.parametrize("what", TOLD)
def test_a_told_spot(what):
    told, action, expected, hints = TOLD[what]
    verdict = judge(*told, *actions(action))
    assert verdict.grade in GRADES[expected]
    assert verdict.hint.action.kind in hints.split()


@pytest.mark.parametrize("name", ["deep-stacks-review.phh", "unknown-stacks-review.phh"])
def test_checking_a_full_house_into_80_costs_a_few_pots_at_most(name):
    (result,) = read_hands([COACHING / name])
    assert judge(*last_decision(result)).cost < 3 * 80
