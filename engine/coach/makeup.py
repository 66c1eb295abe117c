"""Works out what a range is made of, in the groups that players talk about."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from engine.cards import FULL_BOARD, RANKS, Cards, rank_of
from engine.odds.evaluator import Ints, strengths
from engine.odds.ranges import HIGH_RANK, LOW_RANK, SUITED, Range
from engine.rules.ranking import Category, category_of, strength
from engine.strategy.holdings import made_ranks, rough_outs

_TEN = RANKS.index("T")


class Group(StrEnum):
    """Names a group of holdings in a range. The values are stored."""

    # Before the flop
    BIG_PAIRS = "big pairs"  # Tens or better.
    SMALL_PAIRS = "small pairs"
    HIGH_CARDS = "high cards"  # Both are ten or better.
    SUITED = "suited"
    OFFSUIT = "offsuit"
    # After it. A pair that is the board's own counts for nothing.
    STRONG = "strong"  # Two pair or better.
    TOP_PAIR = "top pair"  # Or an overpair.
    WEAK_PAIR = "weak pair"
    DRAWS = "draws"
    MISSED_DRAWS = "missed draws"
    NOTHING = "nothing"


class Makeup(NamedTuple):
    seat: int
    shares: dict[Group, float]  # Largest first.


GROUPS = tuple(Group)


def makeup_of(seat: int, weights: Range, board: Cards) -> Makeup:
    shares = np.bincount(groups_on(board), weights, len(GROUPS)) / weights.sum()
    return Makeup(seat, {GROUPS[n]: round(float(shares[n]), 3) for n in np.argsort(-shares) if shares[n]})


def groups_on(board: Cards) -> Ints:
    """Returns each holding's place in `GROUPS`."""
    pair = HIGH_RANK == LOW_RANK
    if not board:
        tests = {
            Group.BIG_PAIRS: pair & (LOW_RANK >= _TEN),
            Group.SMALL_PAIRS: pair,
            Group.HIGH_CARDS: LOW_RANK >= _TEN,
            Group.SUITED: SUITED,
        }
        return np.select(list(tests.values()), list(map(GROUPS.index, tests)), GROUPS.index(Group.OFFSUIT))
    made, shared = strengths(len(board) + 2).take(made_ranks(board)), strength(board)
    on_board = np.bincount([rank_of(card) for card in board], minlength=len(RANKS))
    high, low, top = on_board[HIGH_RANK], on_board[LOW_RANK], rank_of(max(board))
    improves = made >> 20 > category_of(shared)
    # Beside a board of two pair, a higher pair of one's own plays without making a better kind of hand.
    improves |= (made >> 12 > shared >> 12) & (category_of(shared) is Category.TWO_PAIR)
    five_cards = (made >> 20 >= Category.STRAIGHT) & (made > shared) & (made >> 20 != Category.FOUR_OF_A_KIND)
    on_the_river = len(board) == FULL_BOARD
    tests = {
        Group.STRONG: five_cards | improves & ((high + low > 1) | pair & (high > 0)),
        Group.TOP_PAIR: improves & ((top == HIGH_RANK) | (top == LOW_RANK) | pair & (top < LOW_RANK)),
        Group.WEAK_PAIR: improves,
        Group.MISSED_DRAWS if on_the_river else Group.DRAWS: rough_outs(board[:4]) > 0,
    }
    return np.select(list(tests.values()), list(map(GROUPS.index, tests)), GROUPS.index(Group.NOTHING))
