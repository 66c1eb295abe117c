import pytest

from engine.rules.pots import cut_pots
from engine.rules.state import Kind, Pot
from tests.engine.telling import PAIRS, logged, play, showdown, table

ROYAL = "As Ks Qs Js Ts"


def test_an_unmatched_bet_is_returned_and_not_won():
    hand = play(table(1000, 1000, 1000), "raise 100, fold, fold")
    assert (logged(hand, Kind.RETURN), hand.won(2), hand.stacks) == ([(2, 80)], 50, (990, 980, 1030))


def test_a_walk():
    hand = play(table(1000, 1000, 1000), "fold, fold")
    assert (logged(hand, Kind.RETURN), hand.won(1), hand.stacks) == ([(1, 10)], 20, (990, 1010, 1000))


@pytest.mark.parametrize(
    ("stacks", "story", "pots"),
    [
        ((100, 300, 300), "raise 300, call, call", [(300, (0, 1, 2)), (400, (1, 2))]),
        ((100, 300, 900), "raise 900, call, call", [(300, (0, 1, 2)), (400, (1, 2))]),
        ((100, 100, 300, 300), "raise 300, call, call, call", [(400, (0, 1, 2, 3)), (400, (2, 3))]),
        (
            (50, 100, 200, 200),
            "raise 200, call, call, call",
            [(200, (0, 1, 2, 3)), (150, (1, 2, 3)), (200, (2, 3))],
        ),
        ((900, 300, 300), "raise 60, call, raise 300, call, fold", [(660, (1, 2))]),
        (
            (900, 50, 300, 300),
            "raise 100, call, call, call, check, bet 200, call, fold",
            [(200, (1, 2, 3)), (550, (2, 3))],
        ),
        ((900, 8, 900), "call, fold", [(24, (1, 2)), (4, (2,))]),
    ],
)
def test_pots_are_cut_at_the_live_all_ins(stacks, story, pots):
    assert cut_pots(play(table(*stacks), story)) == [Pot(*pot) for pot in pots]


def test_a_short_stack_wins_only_the_main_pot():
    hand = play(table(100, 300, 900), "raise 900, call, call")
    assert showdown(hand, *PAIRS[:3]).stacks == (300, 400, 600)


def test_odd_chips_start_left_of_the_button():
    hand = table(100, 100, 100, 100, small_blind=5, big_blind=10)
    hand = play(hand, "call, call, fold, check," + "check," * 9, ROYAL)
    (award,) = showdown(hand, "2c2d", "3c3d", "4c4d", "5c5d", board=ROYAL).awards
    assert (award.pot.chips, award.winners, award.shares) == (35, (1, 2, 3), (12, 12, 11))


def test_each_pot_is_split_on_its_own():
    hand = play(table(101, 101, 25, 50, 101), "raise 25, raise 50, raise 101, call, call")
    hand = showdown(hand, "AsAh", "AcAd", "KsKh", "QsQh", "TsTh")
    assert [award.shares for award in hand.awards] == [(63, 62), (50, 50), (77, 76)]
