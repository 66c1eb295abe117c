"""How good each of the 1,326 holdings looks on a board, draws included."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.cards import Cards, rank_of, suit_of
from engine.odds.evaluator import Ints, board_key, mask_of, rank_hands
from engine.odds.ranges import (
    ANY_HAND,
    HIGH_RANK,
    HOLDING_KEYS,
    HOLDING_MASKS,
    HOLDINGS,
    LOW_RANK,
    SUITED,
    Floats,
    without,
)
from engine.rules.ranking import straight_top
from engine.strategy.starting_hands import PLACES

_LEVELS = 300
# Each out closes this share of the gap to the best hand. It is above the chance of hitting,
# because a draw is bet and called with more than its equity alone would suggest.
_OUT_WORTH = {3: 0.06, 4: 0.04, 5: 0}

_RANK_SETS = np.arange(1 << 13)
_IS_STRAIGHT = np.array([straight_top(ranks) > 0 for ranks in range(1 << 13)])
_COMPLETING = np.sum([_IS_STRAIGHT[_RANK_SETS | 1 << rank] for rank in range(13)], axis=0) * ~_IS_STRAIGHT
_HELD_RANKS = 1 << LOW_RANK | 1 << HIGH_RANK
_HELD_IN_SUIT = [np.sum(suit == HOLDINGS & 3, axis=1) for suit in range(4)]
# Before the flop, what suited cards, neighbours and pairs are worth beside an average hand, in outs.
_PLAYABILITY = 2.5 * SUITED + np.array([2.5, 1.5, 1, 0.5] + [0] * 9).take(HIGH_RANK - LOW_RANK) - 1.2


@dataclass(frozen=True, slots=True)
class Texture:
    levels: Ints  # 0 for the best holdings.
    possible: Floats  # 0 for a holding that needs a card on the board.
    outs: Floats  # To a straight or a flush, roughly.


@lru_cache(maxsize=256)
def texture_of(board: Cards) -> Texture:
    if not board:
        return Texture(PLACES, ANY_HAND, _PLAYABILITY)
    possible = without(ANY_HAND, board)
    ranks = rank_hands(HOLDING_KEYS + board_key(board), HOLDING_MASKS | mask_of(board), len(board) + 2)
    counts = np.bincount(ranks, possible)
    beats = (counts.cumsum() - counts / 2).take(ranks) / possible.sum()
    outs = _outs(board) * (len(board) < 5)
    gap = (1 - beats) * (1 - _OUT_WORTH[len(board)] * outs.clip(0, 13))
    return Texture((np.sqrt(gap.clip(0, 1)) * _LEVELS).astype(np.int64), possible, outs)


def _outs(board: Cards) -> Floats:
    ranks = sum({1 << rank_of(card) for card in board})
    outs: Floats = 4.0 * (_COMPLETING.take(_HELD_RANKS | ranks) - _COMPLETING[ranks]).clip(0, 2)
    for suit, held in enumerate(_HELD_IN_SUIT):
        on_board = sum(suit_of(card) == suit for card in board)
        if on_board == 2:
            outs += 8.5 * (held == 2)
        elif on_board == 3:
            outs += 6 * (held == 1)  # A one-card flush is often second best.
    return outs
