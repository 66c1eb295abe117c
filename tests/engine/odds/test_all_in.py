import pytest

from engine.cards import DECK, notation, parse_cards
from engine.odds.all_in import chances, luck
from engine.rules.dealer import dealer_step
from engine.rules.hand import run_twice
from engine.rules.settings import House
from tests.engine.telling import play, showdown, stacked, table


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


def test_luck_is_what_was_won_beyond_the_share_when_the_betting_ended():
    hand = play(table(100, 100, 100), "fold, call, check, check, check, bet 80, call")
    lucky = showdown(hand, "AsAh", "3h3d", "KsKh")  # Two of the 44 rivers are threes, and one comes.
    assert luck(lucky, 1) == pytest.approx(200 - 200 * 2 / 44)
    assert luck(lucky, 0) == pytest.approx(-luck(lucky, 1))
    assert luck(lucky, 2) is None


def test_luck_averages_nothing_over_every_river_with_side_pots():
    holes, turn = ("Th8c", "9s9d", "KsQs"), "2s 7d 9h Js"
    story = "call, call, check, check, check, check, bet 30, raise 80, call"
    hand = play(table(50, 100, 300), story, board=turn)
    rivers = set(DECK) - set(parse_cards(" ".join([*holes, turn])))
    endings = [showdown(hand, *holes, board=f"{turn} {notation([river])}") for river in rivers]
    for seat in range(3):
        lucks = [luck(ending, seat) for ending in endings]
        assert sum(lucks) == pytest.approx(0, abs=1e-6)
        assert max(lucks) > 10


def test_a_hand_that_was_bet_to_the_river_or_not_called_has_no_luck():
    checked = play(table(100, 100), "call, check, check, check, check, check, bet 80, call")
    assert luck(showdown(checked, "AsAh", "KsKh"), 0) is None
    assert luck(play(table(100, 100), "raise 100, fold"), 1) is None


def test_a_board_each_is_half_the_pot():
    hand = run_twice(play(table(100, 100), "raise 100, call"))
    split = showdown(hand, "AsAh", "KsKh", second="Kd 2d 7c 9c 4s")
    assert luck(split, 0) == pytest.approx(100 - 200 * 0.8264, abs=1)
