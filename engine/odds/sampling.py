"""Draws deals at random, without bias, when opponents hold weighted ranges.

Redrawing only the seat that collides would favour the seats drawn first. So each deal carries
a weight: the share of each range that was still possible when its turn came to be drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.cards import Cards
from engine.odds.evaluator import KEYS, MASKS, Ints, mask_of
from engine.odds.ranges import HOLDING_KEYS, HOLDING_MASKS, HOLDINGS, Floats, Range

_POOL = 16_384
_TRIES = 40
_BIT_OF_CARD = np.log2(MASKS).astype(np.intp)


@dataclass(frozen=True, slots=True)
class Sample:
    weights: Floats
    holdings: Ints  # One row for each range.
    keys: Ints  # Of the board cards still to come,
    masks: Ints  # and their masks.


def sample(ranges: Sequence[Range], dead: Cards, missing: int, size: int, rng: Generator) -> Sample:
    """Deal a holding from each range, and `missing` board cards, from what `dead` leaves."""
    free_pairs = np.flatnonzero(HOLDING_MASKS & mask_of(dead) == 0)
    free_cards = np.flatnonzero(MASKS & mask_of(dead) == 0)
    weights, used = np.ones(size), np.zeros(size, np.int64)
    holdings = np.empty((len(ranges), size), np.int64)

    # Whatever is drawn evenly from the rest of the deck needs no weight, provided that it comes last.
    even = [np.ptp(weighting[free_pairs]) == 0 for weighting in ranges]
    for order, row in enumerate(sorted(range(len(ranges)), key=even.__getitem__)):
        pool = free_pairs if even[row] else _pool(ranges[row], rng)
        if order and not even[row]:
            weights *= _correction(pool, used)
        holdings[row] = pool.take(_draw(HOLDING_MASKS.take(pool), used, weights, rng))

    keys, before = np.zeros(size, np.int64), used.copy()
    for _ in range(missing // 2):
        keys += HOLDING_KEYS[free_pairs].take(_draw(HOLDING_MASKS[free_pairs], used, weights, rng))
    if missing % 2:
        keys += KEYS[free_cards].take(_draw(MASKS[free_cards], used, weights, rng))
    return Sample(weights, holdings, keys, used ^ before)


def _pool(weighting: Range, rng: Generator) -> Ints:
    """Holdings repeated in proportion to their weights. The random offset rounds them fairly."""
    edges = np.floor(weighting.cumsum() * (_POOL / weighting.sum()) + rng.random()).astype(np.int64)
    return np.repeat(np.arange(len(weighting)), np.diff(edges, prepend=0))


def _draw(masks: Ints, used: Ints, weights: Floats, rng: Generator) -> Ints:
    """Pick for each deal one of `masks` that misses `used`, and add it there."""
    picks = rng.integers(len(masks), size=len(used))
    clashing = np.flatnonzero(masks.take(picks) & used != 0)
    for _ in range(_TRIES - 1):
        if not clashing.size:
            break
        picks[clashing] = again = rng.integers(len(masks), size=clashing.size)
        clashing = clashing.compress(masks.take(again) & used.take(clashing) != 0)
    weights[clashing] = 0
    used |= masks.take(picks)
    return picks


def _correction(pool: Ints, used: Ints) -> Floats:
    """The share of the pool that each deal leaves possible, over the chance that `_draw` finds it."""
    pairs = np.zeros((64, 64), np.float32)
    low, high = _BIT_OF_CARD[HOLDINGS].T
    pairs[low, high] = np.bincount(pool, minlength=len(HOLDINGS)) / len(pool)
    free = np.unpackbits((~used).astype("<i8").view(np.uint8), bitorder="little")
    rows = free.reshape(-1, 64).astype(np.float32)
    possible = np.einsum("ij,ij->i", rows @ pairs, rows).astype(np.float64).clip(0, 1)
    correction: Floats = possible / np.maximum(1 - (1 - possible) ** _TRIES, 1e-12)
    return correction
