"""Draws deals at random, without bias, when opponents hold weighted ranges.

Redrawing only the seat that collides would favour the seats drawn first. So each deal carries
a weight: the share of each range that was still possible when its turn came to be drawn.

A very rare holding may be all that is left of a range once other seats have taken their cards. So
it is drawn more often than its weight asks, and the deal's weight is lowered to match.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.cards import Cards
from engine.odds.evaluator import KEYS, MASKS, Ints, mask_of
from engine.odds.ranges import HOLDING_KEYS, HOLDING_MASKS, HOLDINGS, Floats, Range

_POOL = 16_384
_RAREST = 0.01  # No holding is drawn less often than this share of its range's average.
_TRIES = 40
_CROWD, _TRIES_IN_A_CROWD = 12, 1500  # Past this many seats, most draws clash with cards that are out.
_BLOCK = 1024  # Drawing this many numbers takes about as long as asking NumPy for them.
_LOW, _HIGH = _CARDS = np.ascontiguousarray(HOLDINGS.T)
_INDICES = np.arange(len(HOLDINGS), dtype=np.int16)


@dataclass(frozen=True, slots=True)
class Sample:
    weights: Floats
    holdings: Ints  # One row for each range.
    keys: Ints  # Of the board cards still to come,
    masks: Ints  # and their masks.


def sample(ranges: Sequence[Range], dead: Cards, missing: int, size: int, rng: Generator) -> Sample:
    """Deals a holding from each range, and `missing` board cards, from what `dead` leaves.

    The ranges must already be without the dead cards.
    """
    out = mask_of(dead)
    free_pairs = np.flatnonzero(HOLDING_MASKS & out == 0)
    weights, used = np.ones(size), np.zeros(size, np.int64)
    holdings = np.empty((len(ranges), size), np.int64)

    # Whatever is drawn evenly from the rest of the deck needs no weight, provided that it comes last.
    # Narrow ranges come first, before a wide one can take their cards: that keeps the weights level.
    widths = [weighting.sum() / weighting.max() for weighting in ranges]
    rows = sorted(range(len(ranges)), key=widths.__getitem__)
    uneven = [row for row in rows if widths[row] < len(free_pairs)]
    blockers = _Blockers(len(uneven) - 1, size)
    tries = _TRIES if len(ranges) <= _CROWD else _TRIES_IN_A_CROWD

    def draw(pool: NDArray[np.signedinteger], masks: Ints) -> Ints:
        return _draw(pool, masks, used, weights, tries, rng)

    for order, row in enumerate(uneven):
        lifted = _lifted(ranges[row]) if len(uneven) > 1 else ranges[row]
        counts = _pool_counts(lifted, rng)
        if order:
            blockers.add(holdings[uneven[order - 1]])
            weights *= _corrections(tries).take(blockers.blocked(counts), mode="clip")
        holdings[row] = draw(_INDICES.repeat(counts), HOLDING_MASKS)
        if lifted is not ranges[row]:
            weights *= ranges[row].take(holdings[row]) / lifted.take(holdings[row])
    for row in rows[len(uneven) :]:
        holdings[row] = draw(free_pairs, HOLDING_MASKS)

    keys, before = np.zeros(size, np.int64), used.copy()
    for _ in range(missing // 2):
        keys += HOLDING_KEYS.take(draw(free_pairs, HOLDING_MASKS))
    if missing % 2:
        keys += KEYS.take(draw(np.flatnonzero(MASKS & out == 0), MASKS))
    return Sample(weights, holdings, keys, used ^ before)


def _lifted(weighting: Range) -> Range:
    """Returns the range with its rarest holdings raised, or itself if it has none that rare."""
    held = weighting[weighting > 0]
    least = _RAREST * held.mean()
    return weighting if held.min() >= least else np.where(weighting > 0, np.maximum(weighting, least), 0)


@cache
def _corrections(tries: int) -> Floats:
    """Returns the share of a pool left over the chance that `_draw` finds it, by how many holdings are
    blocked.
    """
    blocked = np.arange(_POOL) / _POOL
    return np.append((1 - blocked) / (1 - blocked**tries), 0)


def _pool_counts(weighting: Range, rng: Generator) -> Ints:
    """Returns how often each holding appears among `_POOL`. The random offset rounds the counts fairly."""
    totals = weighting.cumsum()
    counts: Ints = (totals * (_POOL / totals[-1]) + rng.random()).astype(np.int64)
    counts[1:] = counts[1:] - counts[:-1]
    return counts


def _draw(
    pool: NDArray[np.signedinteger], masks: Ints, used: Ints, weights: Floats, tries: int, rng: Generator
) -> Ints:
    """Picks for each deal an index from the pool whose mask misses `used`, and adds it there."""

    def pick(*shape: int) -> Ints:
        # Scaling floats costs a fraction of `rng.integers` for each call.
        return pool.take((rng.random(shape) * len(pool)).astype(np.int64)).astype(np.int64, copy=False)

    picks, tries = pick(len(used)), tries - 1
    (clashing,) = (masks.take(picks) & used != 0).nonzero()
    while clashing.size and tries:
        # Once few deals are left, each takes several tries at once and keeps the first that fits.
        block = min(tries, _BLOCK // clashing.size or 1)
        again, taken = pick(block, clashing.size), used.take(clashing)
        if block > 1:
            again = again[(masks.take(again) & taken == 0).argmax(axis=0), np.arange(clashing.size)]
        picks[clashing] = again = again.ravel()
        clashing, tries = clashing.compress(masks.take(again) & taken != 0), tries - block
    weights[clashing] = 0
    used |= masks.take(picks)
    return picks


class _Blockers:
    """Tracks the cards that each deal has given out so far, and every pair of them."""

    def __init__(self, seats: int, size: int) -> None:
        most = 2 * max(0, seats)
        self._cards = np.empty((most, size), np.int64)
        self._pairs = np.empty((most * (most + 1) // 2, size), np.int64)  # Each card with itself too.
        self._dealt = self._paired = 0

    def add(self, holdings: Ints) -> None:
        for card in _CARDS.take(holdings, axis=1):
            self._cards[self._dealt] = card
            self._dealt += 1
            start, self._paired = self._paired, self._paired + self._dealt
            np.add(self._cards[: self._dealt], 52 * card, out=self._pairs[start : self._paired])

    def blocked(self, counts: Ints) -> Ints:
        """Counts, for each deal, the pool's holdings with each card, less those that were so
        counted twice.
        """
        table = np.zeros((52, 52), np.int32)
        table[_LOW, _HIGH] = -counts
        table = table + table.T
        table.ravel()[::53] = -table.sum(axis=0)
        blocked: Ints = table.take(self._pairs[: self._paired], mode="clip").sum(axis=0, dtype=np.int32)
        return blocked
