"""A range is a weight on each of the 1,326 two-card holdings."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, RANKS, Card, CardError, CardProblem, Cards, rank_of, suit_of
from engine.odds.evaluator import KEYS, MASKS, Ints, mask_of
from engine.odds.range_notation import Shape, read_range

Floats = NDArray[np.float64]
Range = Floats

HOLDINGS: Ints = np.array(list(combinations(DECK, 2)))  # The lower card first.
HOLDING_KEYS: Ints = KEYS[HOLDINGS].sum(axis=1)
HOLDING_MASKS: Ints = MASKS[HOLDINGS].sum(axis=1)
LOW_RANK: Ints = HOLDINGS[:, 0] >> 2
HIGH_RANK: Ints = HOLDINGS[:, 1] >> 2
SUITED: NDArray[np.bool_] = HOLDINGS[:, 0] & 3 == HOLDINGS[:, 1] & 3

ANY_HAND: Range = np.ones(len(HOLDINGS))
ANY_HAND.flags.writeable = False

_ANY_HAND_NAMES = ("random", "any", "any two", "100%")


def holding_index(cards: Cards) -> int:
    return index_of(*cards)


def index_of(one: Card, other: Card) -> int:
    """Returns a holding's row in `HOLDINGS`. Training compiles it, so it keeps to plain arithmetic."""
    low, high = min(one, other), max(one, other)
    return low * (103 - low) // 2 + high - low - 1


def exactly(cards: Cards) -> Range:
    weights = np.zeros(len(HOLDINGS))
    weights[holding_index(cards)] = 1
    return weights


def without(weights: Range, cards: Iterable[Card]) -> Range:
    """Returns the range once these cards are known to be elsewhere."""
    remaining: Range = weights * (HOLDING_MASKS & mask_of(cards) == 0)
    return remaining


def share_ahead(ranks: NDArray[Any], weights: Range) -> Floats:
    """Returns, for each holding, the share of a range that ranks above it. A tie is half."""
    _, levels = np.unique(ranks, return_inverse=True)
    counts = np.bincount(levels, weights)
    shares: Floats = 1 - (counts.cumsum() - counts / 2) / counts.sum()
    return shares.take(levels)


def shape_of(cards: Cards) -> str:
    """Returns a starting hand in range notation: `QQ`, `AKs` or `72o`."""
    low, high = sorted(cards)
    name = RANKS[rank_of(high)] + RANKS[rank_of(low)]
    if rank_of(low) == rank_of(high):
        return name
    return name + ("s" if suit_of(low) == suit_of(high) else "o")


def parse_range(text: str) -> Range:
    """Reads a hand (`AhKd`), `random`, or a list such as `TT+, AQs+, 55-88, A2s-A5s, KQo:0.5`."""
    if text.strip().lower() in _ANY_HAND_NAMES:
        return ANY_HAND
    weights = np.zeros(len(HOLDINGS))
    for held, weight in read_range(text).items():
        weights[_members(held) if isinstance(held, Shape) else holding_index(held)] = weight
    if not weights.any():
        raise CardError(CardProblem.EMPTY_RANGE, text=text)
    return weights


def _members(shape: Shape) -> NDArray[np.bool_]:
    same_ranks = np.equal(HIGH_RANK, shape.high) & np.equal(LOW_RANK, shape.low)
    members: NDArray[np.bool_] = same_ranks & np.equal(SUITED, shape.suited)
    return members
