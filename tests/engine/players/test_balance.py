"""How a hard player keeps the turn and river from being exploited."""

import numpy as np
import pytest
from numpy.random import default_rng

from engine.cards import parse_cards
from engine.odds.ranges import ANY_HAND, holding_index, without
from engine.players.characters import CHARACTERS
from engine.players.plans import can_be_balanced, need_for_balance
from engine.rules.hand import decisions
from engine.rules.settings import Difficulty
from engine.rules.state import CALL
from engine.rules.views import SeatView
from engine.strategy.menu import FOLDS, STAYS
from engine.strategy.policy import Decision
from engine.strategy.reads import Read
from engine.strategy.tracking import learn
from tests.engine.telling import play, table

HARD = CHARACTERS["Otto"].at(Difficulty.HARD)
BOARD = "Ks 9d 7c 4h 2s"
TO_THE_RIVER = "raise 100, call, check, check, check, check"


def row(mix, cards):
    return mix[holding_index(parse_cards(cards))]


def test_a_size_that_is_not_on_the_menu_is_answered():
    river = play(table(2000, 2000), f"{TO_THE_RIVER}, bet 777", board=BOARD)
    mix = HARD.mix(river)
    assert mix[without(ANY_HAND, river.board) > 0].sum(axis=1) == pytest.approx(1)
    assert row(mix, "KhKd")[FOLDS] < 0.001
    assert row(mix, "6h5h")[STAYS] < 0.001


@pytest.mark.parametrize("board", ["9s 8d 5d 6c Qc", "4c Jh 3c 5c 4d", "Kh Kc Th 8h 2d"])
@pytest.mark.parametrize("chips", [120, 480, 1890])
def test_a_bet_on_the_turn_with_no_chance_of_winning_gains_nothing(board, chips):
    hand = play(table(2000, 2000), f"raise 50, call, check, bet 60, call, bet {chips}", board=board)
    held = without(ANY_HAND, hand.board)
    for earlier, action in decisions(hand):
        if earlier.actor == hand.actor:
            held *= HARD.mix(earlier)[:, Decision(earlier).choice(action)]
    folds, pot = np.average(HARD.mix(hand)[:, FOLDS], weights=held), hand.pot - chips
    assert folds * pot - (1 - folds) * chips < 0.01 * pot


def test_balance_gives_way_to_a_clear_read_and_is_for_two_players_only():
    river = play(table(2000, 2000), TO_THE_RIVER, board=BOARD)
    assert can_be_balanced(river)
    assert need_for_balance(Read()) == 1
    called_down = play(table(2000, 2000), "raise 60, call" + ", check, bet 120, call" * 3, board=BOARD)
    reads = [Read(), Read()]
    for _ in range(4):
        reads = learn(reads, called_down)
    assert need_for_balance(reads[0]) == 0
    three = play(table(2000, 2000, 2000), "call, call, check" + ", check" * 6, board=BOARD)
    assert not can_be_balanced(three)
    assert not can_be_balanced(play(three, "bet 40, fold"))


def test_a_line_that_it_would_never_have_taken_still_has_an_answer():
    hand = play(table(2000, 2000), "raise 700, call, bet 20, call, bet 20, call, bet 1260", board=BOARD)
    assert HARD.decide(SeatView(hand, hand.actor, parse_cards("KhKd")), [Read()] * 2, default_rng(1)) == CALL
