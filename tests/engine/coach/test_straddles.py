"""The coach and the computer players in straddled pots. The verdicts are model-labelled."""

import pytest
from numpy.random import default_rng

from engine.cards import parse_cards
from engine.coach.review import judge
from engine.players.characters import CHARACTERS
from engine.rules.settings import Difficulty
from engine.rules.state import CHECK, FOLD, WAGERS
from engine.rules.views import SeatView
from engine.strategy.menu import FOLDS
from engine.strategy.policy import Decision
from engine.strategy.reads import Read
from tests.engine.coach.test_textbook import GRADES
from tests.engine.telling import actions, play, straddled

STRANGERS = [Read()] * 6
LIMPED, BUTTON_OPENS = "call, fold, call, fold, call", "fold, fold, raise 100, fold, fold"


def view_of(cards, story="", chips=2000):
    hand = play(straddled(*[chips] * 6), story)
    return SeatView(hand, hand.actor, parse_cards(cards))


# What happens: the spot, the action, its verdict, and the right Hint.
TOLD = {
    "Limps in with 72o": (view_of("7h2d"), "call", "mistake", "fold"),
    "Folds K9s on the button": (view_of("Ks9s", "fold, fold"), "fold", "mistake", "raise"),
    "Completes the small blind with 94o": (view_of("9s4d", "fold, fold, fold"), "call", "mistake", "fold"),
    "Defends the big blind with J8o, the straddler behind": (
        view_of("Js8d", "raise 120, fold, fold, fold"),
        "call",
        "mistake",
        "fold",
    ),
    "Checks the straddle with 72o": (view_of("7s2d", LIMPED), "check", "sound", "check"),
    "Checks the straddle with queens": (view_of("QsQd", LIMPED), "check", "mistake", "raise"),
    "Defends the straddle with T8s": (view_of("Ts8s", BUTTON_OPENS), "call", "sound", "call"),
    "Defends the straddle with 72o": (view_of("7s2d", BUTTON_OPENS), "call", "mistake", "fold"),
    "Goes all in for ten straddles": (view_of("As8d", "fold, fold", 400), "raise 400", "sound", "raise"),
}


@pytest.mark.parametrize("what", TOLD)
def test_a_told_spot(what):
    view, action, expected, hint = TOLD[what]
    verdict = judge(view, STRANGERS, *actions(action))
    assert verdict.grade in GRADES[expected]
    assert verdict.hint.action.kind == hint


def test_the_button_opens_wider_than_the_first_seat_and_than_the_small_blind():
    first, button, small_blind = (
        1 - Decision(view_of("AsAh", "fold," * folds).hand).for_every_holding().frequencies[:, FOLDS].mean()
        for folds in (0, 2, 3)
    )
    assert 0.15 < first < small_blind < button < 0.5


@pytest.mark.parametrize("level", [Difficulty.NORMAL, Difficulty.HARD])  # The easy ones limp in any pot.
@pytest.mark.parametrize("name", ["Mabel", "Otto", "June"])
def test_a_computer_sizes_its_raise_by_the_straddle_and_gives_up_trash(name, level):
    def choices(*spot):
        return [
            CHARACTERS[name].at(level).decide(view_of(*spot), STRANGERS, default_rng(n)) for n in range(8)
        ]

    raises = [action.to for action in choices("AsAh") if action.kind in WAGERS]
    assert raises
    assert all(80 <= to <= 240 for to in raises)
    assert choices("7h2d", "raise 160").count(FOLD) >= 6
    assert choices("7h2d", LIMPED).count(CHECK) >= 6
