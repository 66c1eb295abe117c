"""Describes what the network is told of each of the 1,326 holdings on a board."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.cards import ACE, DECK, RANKS, Cards, rank_of, suit_of
from engine.odds.evaluator import Ints, board_key, mask_of, rank_hands, strengths
from engine.odds.ranges import (
    ANY_HAND,
    HIGH_RANK,
    HOLDING_KEYS,
    HOLDING_MASKS,
    HOLDINGS,
    LOW_RANK,
    SUITED,
    Floats,
    holding_index,
    without,
)
from engine.rules.ranking import Category, category_of, straight_top, strength
from engine.strategy.situation import Singles
from engine.strategy.starting_hands import TOP_SHARE

CARD_INPUTS = 44
_BOARDS_KEPT = 96  # Every seat asks about a board in turn. These serve 200 tables, at 110 KB each.

_TEN = RANKS.index("T")
_POCKET_PAIR = HIGH_RANK == LOW_RANK
# A holding is ranked against any hand, the hands that people play, and those that they raise early.
_FIELDS = (ANY_HAND, TOP_SHARE <= 0.4, TOP_SHARE <= 0.12)
_AGAINST_ANY, _AGAINST_PLAYED = 0, 1  # Columns. Each is above 0 for a holding ahead of most of its field.
_BETTER_THAN_THE_BOARD = 8
_OUTS = {19: 9, 20: 9, 24: 4, 25: 8}  # The columns of the flush draws and the straight draws.

# These are indexed by a bit set of ranks.
_RANK_SETS = np.arange(1 << len(RANKS))
_STRAIGHT_TOP = np.array([straight_top(ranks) for ranks in _RANK_SETS.tolist()])
_WITH_ONE_MORE = _RANK_SETS[:, None] | 1 << np.arange(len(RANKS))
_COMPLETING = (_STRAIGHT_TOP[_WITH_ONE_MORE] > 0).sum(axis=1) * (_STRAIGHT_TOP == 0)
_BACKDOORS = _COMPLETING[_WITH_ONE_MORE].sum(axis=1) * (_COMPLETING == 0)

_HELD_RANKS = 1 << LOW_RANK | 1 << HIGH_RANK
_IN_SUIT = [np.equal(suit, HOLDINGS & 3) for suit in range(4)]
_HELD_IN_SUIT = [held.sum(axis=1) for held in _IN_SUIT]
_TOP_IN_SUIT = [((HOLDINGS >> 2) * held).max(axis=1) for held in _IN_SUIT]
_FINGERPRINT = np.log(np.arange(CARD_INPUTS) + np.pi)  # No two different rows weigh the same by these.
_LOW_CARD, _HIGH_CARD = np.ascontiguousarray(HOLDINGS.T)


def describe_holdings(board: Cards) -> Singles:
    """Describes each holding in a row of inputs. Those that need a card of the board mean nothing."""
    columns = _on_a_board(board) if board else _before_the_flop()
    table = np.zeros((CARD_INPUTS, len(HOLDINGS)), np.float32)
    for place, column in enumerate(columns):
        table[place] = column
    return table.T


@lru_cache(maxsize=_BOARDS_KEPT)
def distinct_holdings(board: Cards) -> tuple[Singles, Ints]:
    """Returns the rows that differ, and each holding's place among them.

    Many holdings differ only in idle suits.
    """
    rows = describe_holdings(board)
    _, first, kinds = np.unique(np.einsum("hi,i", rows, _FINGERPRINT), return_index=True, return_inverse=True)
    return rows[first], kinds


def card_inputs(board: Cards, cards: Cards) -> Singles:
    """Returns one holding's row."""
    rows, kinds = distinct_holdings(board)
    row: Singles = rows[kinds[holding_index(cards)]]
    return row


def rank_among_all(board: Cards) -> Singles:
    """Returns how strong each holding is on this board; the greater wins."""
    return _column(board, _AGAINST_ANY)


def weak_holdings(board: Cards) -> NDArray[np.bool_]:
    """Marks the holdings behind most of the hands that people play, so that to bet them is to bluff."""
    return _column(board, _AGAINST_PLAYED) < 0 if board else TOP_SHARE > 0.25


def made_holdings(board: Cards) -> NDArray[np.bool_]:
    """Marks the holdings that make a better kind of hand than the board's own."""
    return _column(board, _BETTER_THAN_THE_BOARD) > 0


def rough_outs(board: Cards) -> Singles:
    """Returns each holding's outs to a straight or a flush. A card that makes both counts twice."""
    outs = np.array(list(_OUTS.values()), np.float32) * bool(board)
    rows, kinds = distinct_holdings(board)
    return (rows[:, list(_OUTS)] @ outs).take(kinds)


@lru_cache(maxsize=_BOARDS_KEPT)
def made_ranks(board: Cards) -> Ints:
    """Returns how strong each holding is now; the greater wins."""
    ranks = rank_hands(HOLDING_KEYS + board_key(board), HOLDING_MASKS | mask_of(board), len(board) + 2)
    return ranks.astype(np.int64)


def _column(board: Cards, place: int) -> Singles:
    rows, kinds = distinct_holdings(board)
    return rows[:, place].take(kinds)


def _before_the_flop() -> list[ArrayLike]:
    gap = HIGH_RANK - LOW_RANK
    return [
        2 - 4 * TOP_SHARE,
        -np.log(TOP_SHARE) - 1,
        2 * _POCKET_PAIR,
        _POCKET_PAIR * HIGH_RANK / 6,
        SUITED,
        SUITED & (HIGH_RANK == ACE),
        HIGH_RANK / 3 - 2.5,
        LOW_RANK / 3 - 1.5,
        *(gap == width for width in (1, 2, 3, 4)),
        *(rank == HIGH_RANK for rank in range(len(RANKS))),
        *(rank == LOW_RANK for rank in range(len(RANKS))),
    ]


def _on_a_board(board: Cards) -> list[ArrayLike]:
    possible, ranks = without(ANY_HAND, board), made_ranks(board)
    categories = strengths(len(board) + 2).take(ranks) >> 20
    levels = np.sign(np.bincount(ranks)).cumsum().take(ranks)  # Without the gaps, which are slow to count.
    behind = [_share_ahead(levels, possible * field) for field in _FIELDS]
    held = sorted(map(rank_of, board))
    improvement = categories - category_of(strength(board))
    return [
        *(2 - 4 * share for share in behind),
        *(-np.log(share + 0.004) - 1.2 for share in behind),
        levels == (levels * possible).max(),
        np.minimum(4 * np.bincount(levels, possible).take(levels) / possible.sum(), 2),
        improvement > 0,
        improvement > 1,
        (held[-1] == HIGH_RANK) | (held[-1] == LOW_RANK) | _POCKET_PAIR & (held[-1] < LOW_RANK),
        _POCKET_PAIR,
        ((held[-1] < HIGH_RANK) * 0.5 + (held[-1] < LOW_RANK) * 0.5) * ~_POCKET_PAIR,
        HIGH_RANK / 3 - 2.5,
        LOW_RANK / 3 - 1.5,
        HIGH_RANK == ACE,
        1 - 2 * TOP_SHARE,
        _blocked(possible * (behind[0] < 0.05)),
        _blocked(possible * _FIELDS[1] * (behind[0] < 0.25)),
        *_draws(board, categories, behind[1]),
        *_texture(board, possible),
        # How well the board suits those who raise early.
        8 * (np.average(behind[0], weights=possible * _FIELDS[2]) - 0.3),
    ]


def _share_ahead(levels: Ints, field: Floats) -> Floats:
    """Returns, for each holding, the share of a field that beats it. A tie is half."""
    counts = np.bincount(levels, field)
    shares: Floats = 1 - (counts.cumsum() - counts / 2) / counts.sum()
    return shares.take(levels)


def _blocked(hands: Floats) -> Floats:
    """Returns how many more of these hands each holding's cards rule out than is usual."""
    with_card = np.bincount(_LOW_CARD, hands, len(DECK)) + np.bincount(_HIGH_CARD, hands, len(DECK))
    shares = (with_card.take(_LOW_CARD) + with_card.take(_HIGH_CARD)) / max(1, hands.sum())
    blocked: Floats = np.minimum(8 * shares - 0.65, 3)
    return blocked


def _draws(board: Cards, categories: Ints, behind: Floats) -> list[ArrayLike]:
    to_come, ranks = 5 - len(board), _rank_set(board)
    flush_draw, backdoor, height, flush_cards = np.zeros((4, len(HOLDINGS)))
    for suit, in_hand in enumerate(_HELD_IN_SUIT):
        suited = [card for card in board if suit_of(card) == suit]
        if len(suited) > 1:
            # 1 for the best card of the suit that is still out, and less for each that beats it.
            missing = ~_rank_set(tuple(suited)) & (1 << len(RANKS)) - 1
            better = np.bitwise_count(missing >> _TOP_IN_SUIT[suit] + 1)
            height += (in_hand > 0) * (in_hand + len(suited) >= 4) / (1.0 + better)
            flush_cards += in_hand / 2
        flush_draw += in_hand * (in_hand + len(suited) == 4) * (to_come > 0)
        backdoor += in_hand * (in_hand + len(suited) == 3) * (to_come > 1)
    unmade = categories < Category.STRAIGHT
    together = _HELD_RANKS | ranks
    completing = (_COMPLETING.take(together) - _COMPLETING[ranks]).clip(0, 2) * unmade
    outs = 9 * (flush_draw > 0) + 4 * completing
    return [
        flush_draw == 2,
        flush_draw == 1,
        1.5 * height,
        backdoor / 2,
        flush_cards,
        (completing == 1) * (to_come > 0),
        (completing == 2) * (to_come > 0),
        (_BACKDOORS.take(together) - _BACKDOORS[ranks]).clip(0, 6) / 6 * (to_come > 1),
        outs * to_come * behind / 4,
    ]


def _texture(board: Cards, possible: Floats) -> list[ArrayLike]:
    ranks, suits = [rank_of(card) for card in board], [suit_of(card) for card in board]
    suited, together = max(map(suits.count, suits)), _HELD_RANKS | _rank_set(board)
    straights = float(possible @ (_STRAIGHT_TOP.take(together) > 0) / possible.sum())
    turned = len(board) > 3  # Only then does the last card stand apart.
    return [
        suited == 2 and len(board) < 5,
        suited > 2,
        suited > 3,
        len(board) - len(set(ranks)),
        max(map(ranks.count, ranks)) > 2,
        3 * straights**0.5,
        4 * float(possible @ (_COMPLETING.take(together) > 0) / possible.sum()) - 1,
        max(ranks) / 3 - 3,
        sum(ranks) / len(ranks) / 2 - 3,
        ACE in ranks,
        sum(rank >= _TEN for rank in ranks[:3]) - 1,
        turned and ranks[-1] > max(ranks[:-1]),
        turned and ranks[-1] in ranks[:-1],
        turned and suits.count(suits[-1]) > 2,
        turned and ranks[-1] / 4 - 1.5,
    ]


def _rank_set(cards: Cards) -> int:
    return sum({1 << rank_of(card) for card in cards})
