"""Sets every holding against a rival's weighted holdings, in time that is linear in their number.

Once the holdings are sorted by strength, a running sum gives the weight that each one beats. Those that
share a card with it cannot be dealt beside it, so each of its two cards then takes its own part back.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, FULL_BOARD, Cards
from engine.odds.evaluator import Ints, board_key, mask_of, rank_hands
from engine.odds.ranges import HOLDING_KEYS, HOLDING_MASKS, HOLDINGS

Singles = NDArray[np.float32]


class Matchups:
    """Compares holdings at a showdown.

    `holdings` are rows of `HOLDINGS`: all that can be dealt beside the cards that the boards share.
    """

    def __init__(self, holdings: Ints, boards: Sequence[Cards]) -> None:
        masks = np.array([mask_of(board) for board in boards])[:, None]
        self.possible: Singles = (HOLDING_MASKS[holdings] & masks == 0).astype(np.float32)
        holds = (HOLDINGS[holdings, :, None] == np.array(DECK)).any(axis=1)
        holds = holds[:, holds.any(axis=0)]
        self._holds = holds.astype(np.float32)
        # Every holding counts under two cards, so half of each card's weight adds up to the whole.
        self._beside = np.ascontiguousarray(0.5 - self._holds.T)
        if len(boards[0]) == FULL_BOARD:
            keys = np.array([board_key(board) for board in boards])[:, None]
            ranks = rank_hands(HOLDING_KEYS[holdings] + keys, HOLDING_MASKS[holdings] | masks)
            self._sort(ranks.astype(np.int64), np.nonzero(holds.T)[1].reshape(holds.shape[1], -1))

    def met(self, weights: Singles) -> Singles:
        """Returns, for each holding on the last axis, the rival's weight that can be dealt beside it."""
        rows = weights.reshape(-1, weights.shape[-1])
        met: Singles = rows @ self._holds @ self._beside
        met += rows
        return met.reshape(weights.shape)

    def lead(self, board: int, weights: Singles) -> Singles:
        """Returns, for each holding on the first axis, the weight that it beats less the weight that beats
        it.
        """
        sums = np.zeros((len(weights) + 1, weights.shape[1]), np.float32)
        weights.take(self._order[board], axis=0).cumsum(axis=0, out=sums[1:])
        lead: Singles = sums.take(self._below[board], axis=0)
        lead += sums.take(self._up_to[board], axis=0)
        lead -= sums[-1]
        blocked = (self._signs[board] @ weights.take(self._with_card, axis=0)).reshape(-1, weights.shape[1])
        for places in self._places:
            lead -= blocked.take(places, axis=0)
        return lead

    def _sort(self, ranks: Ints, with_card: Ints) -> None:
        """Sorts the holdings by strength.

        `ranks` has a row for each board, and `with_card` lists the holdings that have each card.
        """
        self._order, self._with_card = ranks.argsort(axis=1), with_card
        self._below, self._up_to = (
            [np.sort(row).searchsorted(row, side) for row in ranks] for side in ("left", "right")
        )
        by_card = ranks[:, with_card].astype(np.float32)
        self._signs = np.sign(by_card[..., :, None] - by_card[..., None, :])
        # Where each holding stands in `with_card`, under its first card and under its second.
        self._places = np.ascontiguousarray(with_card.ravel().argsort(kind="stable").reshape(-1, 2).T)
