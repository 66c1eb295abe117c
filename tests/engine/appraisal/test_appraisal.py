import pytest

from engine.appraisal.appraisal import appraise, solved
from engine.appraisal.values import Source
from engine.cards import parse_cards
from engine.rules.views import SeatView
from engine.strategy.reads import Read
from tests.engine.telling import play, table


def appraised(hand, cards):
    return appraise(SeatView(hand, hand.actor, parse_cards(cards)), [Read()] * len(hand.seats))


def test_calling_an_all_in_is_worth_its_share_of_the_pot_less_the_call():
    spot = appraised(play(table(300, 1000), "raise 1000"), "AsQh")
    fold, call = spot.options
    assert call.value.chips == pytest.approx(spot.chance * 600 - 280)
    assert 0 < call.value.noise < 5
    assert call.value.swing > 0  # Ace-queen does better against a looser range.
    assert fold.value.chips == 0


def test_the_nuts_win_every_pot_that_they_are_in_and_no_other():
    hand = play(table(1000, 100, 1000), "call, call, check" + ",check" * 6, board="Ks Qs Js 2d 3c")
    assert appraised(play(hand, "check, check, bet 980, call"), "AsTs").stay.value.chips == pytest.approx(
        300 - 80
    )


def test_a_side_pot_is_contested_only_by_those_who_are_in_it():
    hand = play(table(100, 1000, 1000), "call, call, check" + ",check" * 6, board="Ks Qs Js Ts As")
    spot = appraised(play(hand, "bet 80, raise 980"), "2c2d")
    assert spot.stay.value.chips == pytest.approx(300 / 3 + 1800 / 2 - 980)  # Everyone plays the board.


def test_a_learned_value_comes_with_its_error():
    options = appraised(table(*[2000] * 6), "AsKs").options
    assert sum(option.frequency for option in options) == pytest.approx(1, abs=1e-4)
    assert all(option.value.error > 0 for option in options[1:])


def test_before_the_flop_the_chance_is_against_those_who_are_in():
    assert appraised(play(table(*[2000] * 6), "raise 50, call"), "AsKs").against == (2, 3)


@pytest.mark.parametrize(
    ("stack", "story", "sources"),
    [
        (2000, "raise 50, call, check, bet 60", "LLLL"),  # A call, and three raises, with cards to come.
        (160, "", "LLLC"),  # A limp, two small raises and the all-in.
        (2000, "raise 50, call, check, bet 600", "CCC"),  # Little can follow a huge bet.
        (2000, "raise 50, call" + ", check" * 4 + ", bet 60", "CCCC"),
    ],
)
def test_what_can_be_counted_is_not_left_to_the_strategy(stack, story, sources):
    options = appraised(play(table(stack, stack), story), "JhJd").options[1:]
    assert "".join(option.value.source.name[0] for option in options) == sources


def test_the_solver_values_every_option_and_its_range_gives_the_chance():
    spot = solved(appraised(play(table(2000, 2000), "raise 50, call" + ", check" * 4 + ", bet 65"), "9c8c"))
    assert {option.value.source for option in spot.options[1:]} == {Source.SOLVED}
    assert spot.stay.value.chips == pytest.approx(spot.chance * 230 - 65, abs=0.5)
