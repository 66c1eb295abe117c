"""Ranks whole arrays of hands at once.

Each card has a key and a mask, and a hand is the sum of its cards. The key's low half sums the
ranks, and finds them in a table. Its high half counts the suits, so that only the rare flush needs
the mask and a second table. Both tables are filled from `rules.ranking`, the one judge of hands.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Card, rank_of, suit_of
from engine.rules.ranking import strength

Ints = NDArray[np.int64]
Ranks = NDArray[np.int16]

# Among hands of five, six or seven cards, no two sets of ranks of one size have the same sum.
_RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
_RANK_SUM = (1 << 32) - 1
_BLOCK_BITS = 6  # Sums are looked up in blocks of 64.
# Each suit's four-bit counter starts at 3, so its top bit is set from five cards on.
_COUNTERS, _FLUSH = 0x3333 << 32, 0x8888 << 32
# From those top bits to where the suit's ranks lie in a mask.
_SUIT_SHIFTS = np.array([13 * (flags.bit_length() // 4) for flags in range(0x1112)])

KEYS: Ints = np.array([_RANK_KEYS[rank_of(card)] + (1 << 32 + 4 * suit_of(card)) for card in DECK])
MASKS: Ints = np.array([1 << 13 * suit_of(card) + rank_of(card) for card in DECK])


def board_key(cards: Iterable[Card]) -> int:
    """Returns the key of the shared cards. Every hand's key must include exactly one of these."""
    return _COUNTERS + sum(int(KEYS[card]) for card in cards)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(int(MASKS[card]) for card in cards)


def rank_hands(keys: Ints, masks: Ints, size: int = 7) -> Ranks:
    """Returns a rank for each hand of `size` cards; the greater wins.

    `strengths(size)` says what it means.
    """
    tables, sums = _tables(size), keys & _RANK_SUM
    if size == 7:
        offsets, by_sum = _by_sum()
        sums += offsets.take(sums >> _BLOCK_BITS, mode="clip")
        ranks = by_sum.take(sums, mode="clip")
    else:  # These are ranked a board at a time, which is too seldom to be worth a table for each size.
        ranks = tables.plain.take(tables.sums.searchsorted(sums), mode="clip")
    flushes = np.flatnonzero((keys & _FLUSH) != 0)
    if flushes.size:
        shifts = _SUIT_SHIFTS.take((keys.take(flushes) & _FLUSH) >> 35)
        ranks.put(flushes, tables.by_suit.take(masks.take(flushes) >> shifts & 0x1FFF, mode="clip"))
    return ranks


def rank_one(key: int, mask: int, offsets: Ints, by_sum: Ranks, by_suit: Ranks) -> int:
    """Ranks a single hand from the `lookup_tables`, as `rank_hands` does, in a form that training can
    compile.
    """
    if key & _FLUSH:
        return int(by_suit[mask >> _SUIT_SHIFTS[(key & _FLUSH) >> 35] & 0x1FFF])
    total = key & _RANK_SUM
    return int(by_sum[total + offsets[total >> _BLOCK_BITS]])


def lookup_tables() -> tuple[Ints, Ranks, Ranks]:
    return *_by_sum(), _tables(7).by_suit


def strengths(size: int = 7) -> Ints:
    """Returns the `rules.ranking` strength of each rank."""
    return _tables(size).strengths


class _Tables(NamedTuple):
    strengths: Ints
    sums: Ints  # Of the hands without a flush, in order,
    plain: Ranks  # and the rank of each.
    by_suit: Ranks


@cache
def _tables(size: int) -> _Tables:
    counts, plain = _plain_hands(size)
    bits = [bits for bits in range(1 << 13) if 5 <= bits.bit_count() <= size]
    suited = np.array([strength([4 * rank for rank in range(13) if held >> rank & 1]) for held in bits])
    order = np.union1d(plain, suited)
    sums, first = np.unique(counts @ _RANK_KEYS, return_index=True)
    ranks = order.searchsorted(plain[first]).astype(np.int16)
    return _Tables(order, sums, ranks, _spread(order.searchsorted(suited), np.array(bits)))


@cache
def _by_sum() -> tuple[Ints, Ranks]:
    """Returns what to add to a sum in each block, and the rank at each place that this gives.

    Most blocks hold no hand. With them left out, the table takes 3 MB instead of 16.
    """
    sums = _tables(7).sums
    used = np.unique(sums >> _BLOCK_BITS)
    offsets = np.zeros(used.max() + 1, np.int64)
    offsets[used] = (np.arange(len(used)) - used) << _BLOCK_BITS
    return offsets, _spread(_tables(7).plain, sums + offsets[sums >> _BLOCK_BITS])


def _spread(ranks: Ints | Ranks, places: Ints) -> Ranks:
    table = np.zeros(places.max() + 1, np.int16)
    table[places] = ranks
    return table


@cache
def _plain_hands(size: int) -> tuple[NDArray[np.int8], Ints]:
    """Returns every hand without a flush, as a row that counts each rank, and its strength."""
    one_card = np.eye(13, dtype=np.int8)
    if size == 5:
        fives = [ranks for ranks in combinations_with_replacement(range(13), 5) if ranks[0] != ranks[4]]
        # Dealing the suits in turn keeps equal ranks apart and never makes a flush.
        judged = [strength([4 * rank + n % 4 for n, rank in enumerate(ranks)]) for ranks in fives]
        return one_card[fives].sum(axis=1, dtype=np.int8), np.array(judged)
    # A hand is as strong as the best with one card fewer, which is far quicker than judging it.
    counts, values = _plain_hands(size - 1)
    hands, added = np.nonzero(counts < 4)
    sums = (counts @ _RANK_KEYS)[hands] + np.take(_RANK_KEYS, added)
    _, first, places = np.unique(sums, return_index=True, return_inverse=True)
    best = np.zeros(len(first), np.int64)
    np.maximum.at(best, places, values[hands])
    return counts[hands[first]] + one_card[added[first]], best
