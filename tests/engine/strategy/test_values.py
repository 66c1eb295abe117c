import pytest
from engine.strategy.values import Appraisal
from numpy.random import default_rng

from engine.cards import parse_cards
from engine.rules.state import CALL, FOLD
from engine.rules.views import SeatView
from engine.strategy.hint import FULL_EFFORT
from engine.strategy.reads import Read
from tests.engine.telling import play, table


def appraise(hand, cards):
    view = SeatView(hand, hand.actor, parse_cards(cards))
    return Appraisal(view, [Read()] * len(hand.seats), FULL_EFFORT, default_rng(1))


def test_calling_an_all_in_is_worth_its_share_of_the_pot_less_the_call():
    spot = appraise(play(table(300, 1000), "raise 1000"), "AsQh")
    assert spot.value(CALL).chips == pytest.approx(spot.equity.share * 600 - 280)
    assert spot.value(FOLD).worth == 0


def test_the_nuts_win_every_pot_that_they_are_in_and_no_other():
    hand = play(table(1000, 100, 1000), "call, call, check" + ",check" * 6, board="Ks Qs Js 2d 3c")
    spot = appraise(play(hand, "check, check, bet 980, call"), "AsTs")
    assert spot.value(CALL).chips == pytest.approx(300 - 80)


def test_a_side_pot_is_contested_only_by_those_who_are_in_it():
    hand = play(table(100, 1000, 1000), "call, call, check" + ",check" * 6, board="Ks Qs Js Ts As")
    spot = appraise(play(hand, "bet 80, raise 980"), "2c2d")
    assert spot.value(CALL).worth == pytest.approx(300 / 3 + 1800 / 2 - 980)  # Everyone plays the board.
