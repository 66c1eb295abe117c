from dataclasses import replace

import pytest

from engine.rules import hand as hands
from engine.rules.betting import pot_sized
from engine.rules.errors import IllegalAmount, Reason
from engine.rules.settings import Ante
from engine.rules.state import CALL, Kind, Street, Structure
from tests.engine.telling import PAIRS, actions, logged, offered, play, refused, showdown, table

K = 1000
LIMP3, LIMP4 = "call, call, check,", "call, call, call, check,"
TURN3 = LIMP3 + "check," * 3
ADD_UP = LIMP4 + "bet 100, raise 130, call, raise 200"

# Stacks, the story so far, and then the actor, the price of a call and the range of a raise.
NO_LIMIT = {
    "left of the big blind opens": ((K, K, K, K), "", (2, 20, (40, K))),
    "the big blind has a turn": ((K, K, K), "call, call", (1, 0, (40, K))),
    "the least bet is a big blind": ((K, K, K), LIMP3, (0, 0, (20, 980))),
    "the first live seat opens": ((K, K, K), "call, fold, check", (1, 0, (20, 980))),
    "heads-up, the button is first": ((K, K), "", (1, 10, (40, K))),
    "and last after the flop": ((K, K), "call, check", (0, 0, (20, 980))),
    "a raise need not double": ((K, K, K), LIMP3 + "bet 60, raise 150", (2, 150, (240, 980))),
    "each round starts afresh": ((K, K), "raise 200, call", (0, 0, (20, 800))),
    "all in for less than a raise": ((K, K, 49), LIMP3 + "bet 22, call", (2, 22, (29, 29))),
    "all in for less than a call": ((K, K, 15), "", (2, 15, None)),
    "all in for less than a bet": ((25, K, K), LIMP3, (0, 0, (5, 5))),
    "short all-in, yet to act": ((K, K, K, 150), "raise 100, raise 150", (0, 140, (230, K))),
    "short all-in, the raiser": ((K, K, K, 150), "raise 100, raise 150, call, fold", (2, 50, None)),
    "short all-in, a limper": ((K, K, K, 30), "call, raise 30, call, call", (2, 10, None)),
    "short all-in, a checker": ((K, 25, K), LIMP3 + "check, bet 5, call", (0, 5, None)),
    "a full all-in reopens": ((K, K, K, 180), "raise 100, raise 180, call, fold", (2, 80, (260, K))),
    "short all-ins add up": ((K, 150, K, 220), ADD_UP, (0, 100, (300, 980))),
    "but not for a later caller": ((K, 150, K, 220), ADD_UP + ", call", (2, 70, None)),
    "a short big blind": ((K, 8, K), "", (2, 20, (40, K))),
    "a short opening all-in": ((25, K, K), LIMP3 + "bet 5", (1, 5, (25, 980))),
    "a short opponent": ((1520, 5020), "call, check, bet 1000", (1, K, (2000, 5000))),
    "the opponent is all in": ((K, 300), "raise 300", (0, 280, None)),
    "no opponent could put in more": ((K, 200, 300), "raise 300", (0, 290, None)),
    "alone against a short big blind": ((15, K), "", (1, 5, None)),
}
POT_LIMIT = {
    "the first raise": ((K, K, K), "", (2, 20, (40, 70))),
    "the small blind's re-raise": ((K, K, K), "raise 70", (0, 60, (120, 230))),
    "a short big blind counts as whole": ((K, 8, K), "", (2, 20, (40, 70))),
    "a short small blind counts as whole": ((3, K, K), "", (2, 20, (40, 70))),
    "but not after the flop": ((3, K, K), "call, check", (1, 0, (20, 43))),
    "a short stack": ((K, K, 55), "", (2, 20, (40, 55))),
}
LIMIT = {
    "before the flop": ((K, K, K), "", (2, 20, (40, 40))),
    "the flop": ((K, K, K), LIMP3, (0, 0, (20, 20))),
    "the turn": ((K, K, K), TURN3, (0, 0, (40, 40))),
    "the river": ((K, K, K), TURN3 + "check," * 3 + "bet 40", (1, 40, (80, 80))),
    "the big blind is the first of four": ((K, K, K), "raise 40, raise 60, raise 80", (2, 40, None)),
    "the fourth bet": ((K, K, K), LIMP3 + "bet 20, raise 40, raise 60", (0, 40, (80, 80))),
    "no fifth": ((K, K, K), LIMP3 + "bet 20, raise 40, raise 60, raise 80", (1, 40, None)),
    "under half is completed": ((K, 75, K), TURN3 + "bet 40, raise 55", (2, 55, (80, 80))),
    "under half does not reopen": ((K, 75, K), TURN3 + "bet 40, raise 55, call", (0, 15, None)),
    "half is a bet": ((K, 80, K), TURN3 + "bet 40, raise 60", (2, 60, (100, 100))),
    "half reopens": ((K, 80, K), TURN3 + "bet 40, raise 60, call", (0, 20, (100, 100))),
    "half counts to the cap": ((K, 80, K), TURN3 + "bet 40, raise 60, raise 100, raise 140", (2, 40, None)),
    "a small opening all-in": ((25, K, K), LIMP3 + "bet 5", (1, 5, (20, 20))),
}


@pytest.mark.parametrize(
    ("structure", "stacks", "story", "offer"),
    [
        pytest.param(structure, *row, id=f"{structure}: {name}")
        for structure, rows in zip(Structure, (NO_LIMIT, POT_LIMIT, LIMIT), strict=True)
        for name, row in rows.items()
    ],
)
def test_what_is_offered(structure, stacks, story, offer):
    assert offered(play(table(*stacks, structure=structure), story)) == offer


def test_a_dead_small_blind_counts_as_whole_in_pot_limit():
    setup = table(K, K, K, structure=Structure.POT_LIMIT).setup
    hand = hands.start(replace(setup, small_blind_seat=None, big_blind_seat=0))
    assert (hand.pot, offered(hand)) == (20, (1, 20, (40, 70)))


@pytest.mark.parametrize(("structure", "most"), [(Structure.NO_LIMIT, 980), (Structure.POT_LIMIT, 60)])
def test_doubled_late_bets(structure, most):
    hand = table(K, K, K, structure=structure, doubled_late_bets=True)
    assert offered(play(hand, LIMP3)) == (0, 0, (20, most))
    assert offered(play(hand, TURN3)) == (0, 0, (40, most))
    assert offered(play(hand, TURN3 + "check," * 3)) == (0, 0, (40, most))


@pytest.mark.parametrize(
    ("story", "half", "pot"), [("", 45, 70), (LIMP3, 30, 60), (LIMP3 + "bet 40", 110, 180)]
)
def test_sizes(story, half, pot):
    hand = play(table(K, K, K), story)
    assert (pot_sized(hand, 0.5), pot_sized(hand)) == (half, pot)


def test_a_raise_past_a_short_stack_comes_back():
    hand = play(table(1520, 5020), "call, check, bet 1000, raise 2000, call")
    assert logged(hand, Kind.RETURN) == [(1, 500)]


def test_folding_with_nothing_to_call_is_legal():
    assert play(table(K, K), "call, fold").stacks == (980, 1020)


@pytest.mark.parametrize(
    ("stacks", "story"),
    [((8, K), ""), ((K, 10), ""), ((20, 10), ""), ((K, K, 15), "call, fold"), ((K, 8, K), "fold")],
)
def test_nobody_is_asked_with_nothing_to_decide(stacks, story):
    hand = play(table(*stacks), story)
    assert (hand.actor, hand.betting_over, hand.over) == (None, True, False)


@pytest.mark.parametrize(
    ("story", "reason"),
    [
        ("check", Reason.CANNOT_CHECK),
        ("call, call", Reason.NOTHING_TO_CALL),
        ("raise 500, raise 1000", Reason.RAISE_NOT_OPEN),
    ],
)
def test_refusals(story, reason):
    with refused(reason):
        play(table(K, 500), story)


def test_out_of_turn():
    with refused(Reason.OUT_OF_TURN):
        hands.act(table(K, K, K), 0, CALL)


@pytest.mark.parametrize("to", [-40, 0, 39, 1001])
def test_a_wrong_amount_is_told_the_range(to):
    with pytest.raises(IllegalAmount) as caught:
        play(table(K, K), f"raise {to}")
    assert (caught.value.amount, caught.value.least, caught.value.most) == (to, 40, K)


def test_equal_antes_are_dead_chips():
    hand = table(K, K, K, ante=Ante.EQUAL)
    assert (hand.stacks, hand.pot, offered(hand)) == ((988, 978, 998), 36, (2, 20, (40, 998)))


def test_equal_antes_come_before_the_blinds():
    hand = table(K, 15, K, ante=Ante.EQUAL)
    assert logged(hand, Kind.BIG_BLIND) == [(1, 13)]


def test_a_player_short_of_the_ante_wins_a_matching_share():
    hand = play(table(K, K, 1, ante=Ante.EQUAL), "call, check," + "check," * 6)
    assert showdown(hand, "KsKh", "QsQh", "AsAh").stacks == (1020, 978, 3)


def test_the_big_blind_ante_comes_after_the_blind():
    hand = table(K, 25, K, ante=Ante.BIG_BLIND)
    assert (logged(hand, Kind.BIG_BLIND), logged(hand, Kind.ANTE)) == ([(1, 20)], [(1, 5)])


def test_the_big_blind_ante_goes_whole_into_the_main_pot():
    hand = play(table(5, K, K, ante=Ante.BIG_BLIND), "call, check," + "check," * 6)
    assert showdown(hand, *PAIRS[:3]).stacks == (35, 990, 980)


def test_decisions_retell_the_hand():
    story = "raise 60, fold, call, bet 50, fold"
    earlier, chosen = zip(*hands.decisions(play(table(K, K, K), story)), strict=True)
    assert list(chosen) == list(actions(story))
    assert [hand.pot for hand in earlier] == [30, 90, 90, 130, 180]
    assert earlier[3].street is Street.FLOP
