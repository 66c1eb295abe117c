import pytest

from engine.cards import parse_cards
from engine.rules.views import SeatView
from engine.strategy.appraisal import appraise
from engine.strategy.reads import Read
from tests.engine.telling import play, table


def appraised(hand, cards):
    return appraise(SeatView(hand, hand.actor, parse_cards(cards)), [Read()] * len(hand.seats))


def test_calling_an_all_in_is_worth_its_share_of_the_pot_less_the_call():
    spot = appraised(play(table(300, 1000), "raise 1000"), "AsQh")
    fold, call = spot.options
    assert call.chips == pytest.approx(spot.chance * 600 - 280)
    assert 0 < call.error < 5
    assert fold.chips == 0


def test_the_nuts_win_every_pot_that_they_are_in_and_no_other():
    hand = play(table(1000, 100, 1000), "call, call, check" + ",check" * 6, board="Ks Qs Js 2d 3c")
    assert appraised(play(hand, "check, check, bet 980, call"), "AsTs").stay.chips == pytest.approx(300 - 80)


def test_a_side_pot_is_contested_only_by_those_who_are_in_it():
    hand = play(table(100, 1000, 1000), "call, call, check" + ",check" * 6, board="Ks Qs Js Ts As")
    spot = appraised(play(hand, "bet 80, raise 980"), "2c2d")
    assert spot.stay.chips == pytest.approx(300 / 3 + 1800 / 2 - 980)  # Everyone plays the board.


def test_a_learned_value_comes_with_its_error():
    options = appraised(table(*[2000] * 6), "AsKs").options
    assert sum(option.frequency for option in options) == pytest.approx(1, abs=1e-4)
    assert all(option.error > 0 for option in options[1:])


def test_before_the_flop_the_chance_is_against_those_who_are_in():
    assert appraised(play(table(*[2000] * 6), "raise 50, call"), "AsKs").against == (2, 3)
