"""Ranks whole arrays of hands at once.

Each card has a key and a mask, and a hand is the sum of its cards. The key's low half sums the
ranks, and indexes a table. Its high half counts the suits, so that only the rare flush needs the
mask and a second table. Both tables are filled from `rules.ranking`, the one judge of hands.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Card, rank_of, suit_of
from engine.rules.ranking import strength

Ints = NDArray[np.int64]
Ranks = NDArray[np.int16]

# Among hands of five, six or seven cards, no two sets of ranks of one size have the same sum.
_RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
_RANK_SUM = (1 << 32) - 1
# Each suit's four-bit counter starts at 3, so its top bit is set from five cards on.
_COUNTERS, _FLUSH = 0x3333 << 32, 0x8888 << 32

KEYS: Ints = np.array([_RANK_KEYS[rank_of(card)] + (1 << 32 + 4 * suit_of(card)) for card in DECK])
MASKS: Ints = np.array([1 << 13 * suit_of(card) + rank_of(card) for card in DECK])


def board_key(cards: Iterable[Card]) -> int:
    """The key of the shared cards. Every hand's key must include exactly one of these."""
    return _COUNTERS + sum(int(KEYS[card]) for card in cards)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(int(MASKS[card]) for card in cards)


def rank_hands(keys: Ints, masks: Ints, size: int = 7) -> Ranks:
    """A rank for each hand of `size` cards; the greater wins. `strengths(size)` says what it means."""
    _, by_sum, by_suit = _tables(size)
    ranks = by_sum.take(keys & _RANK_SUM, mode="clip")
    flushes = np.flatnonzero((keys & _FLUSH) != 0)
    if flushes.size:
        flag = (keys.take(flushes) & _FLUSH) >> 35
        suit = (flag > 0x1).view(np.int8) + (flag > 0x10) + (flag > 0x100)
        ranks.put(flushes, by_suit.take(masks.take(flushes) >> 13 * suit & 0x1FFF, mode="clip"))
    return ranks


def strengths(size: int = 7) -> Ints:
    """The `rules.ranking` strength of each rank."""
    return _tables(size)[0]


@cache
def _tables(size: int) -> tuple[Ints, Ranks, Ranks]:
    # Dealing the suits in turn keeps equal ranks apart and never makes a flush.
    plain = {
        sum(_RANK_KEYS[rank] for rank in ranks): strength([4 * rank + n % 4 for n, rank in enumerate(ranks)])
        for ranks in combinations_with_replacement(range(13), size)
        if all(ranks[n] != ranks[n + 4] for n in range(size - 4))
    }
    suited = {
        bits: strength([4 * rank for rank in range(13) if bits >> rank & 1])
        for bits in range(1 << 13)
        if 5 <= bits.bit_count() <= size
    }
    order = np.unique([*plain.values(), *suited.values()])

    def table(values: dict[int, int]) -> Ranks:
        ranks = np.zeros(max(values) + 1, np.int16)
        ranks[list(values)] = order.searchsorted(list(values.values()))
        return ranks

    return order, table(plain), table(suited)
