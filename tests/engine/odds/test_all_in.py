import pytest

from engine.odds.all_in import chances
from engine.rules.dealer import dealer_step
from engine.rules.settings import House
from tests.engine.telling import play, stacked, table


def run_out(*holes, board="2c 7d 9h Js 3s"):
    """The chances at each size of the board, once everyone is all in and face up."""
    hand = play(table(*[1000] * len(holes)), "raise 1000" + ", call" * (len(holes) - 1))
    seen = {}
    while not hand.over:
        if len(shares := chances(hand)) == len(holes):
            seen[len(hand.board)] = list(shares.values())
        hand = dealer_step(hand, stacked(holes, board), House.SIMPLE)
    assert chances(hand) == {}
    return seen


def test_nothing_is_told_while_the_cards_are_face_down():
    assert chances(play(table(1000, 1000), "raise 1000")) == {}


def test_aces_against_kings_street_by_street():
    seen = run_out("AsAh", "KsKh")
    assert seen[0] == pytest.approx([0.8264, 0.1736], abs=0.008)
    # Either king, unless an ace comes with it.
    assert seen[3] == pytest.approx([907 / 990, 83 / 990])
    assert seen[4] == pytest.approx([42 / 44, 2 / 44])


def test_ties_are_shared_and_the_shares_make_a_whole():
    seen = run_out("AsKh", "AhKs", "8c8d", board="2c 7d Ad Js 3s")
    assert seen[4] == pytest.approx([20 / 42, 20 / 42, 2 / 42])
    assert all(sum(shares) == pytest.approx(1) for shares in seen.values())


def test_the_undealt_cards_make_no_difference():
    assert run_out("AsAh", "KsKh")[3] == run_out("AsAh", "KsKh", board="2c 7d 9h Kc Kd")[3]
