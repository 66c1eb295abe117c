"""Names a hand on a board as players do, and finds the kinds of hand that beat it."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from engine.cards import ACE, FULL_BOARD, RANKS, Cards, rank_of, suit_of
from engine.odds.evaluator import strengths
from engine.odds.ranges import ANY_HAND, without
from engine.rules.ranking import Category, best_hand, category_of, deciding_ranks, naming_ranks, strength
from engine.strategy.holdings import made_ranks

_TEN = RANKS.index("T")
_LOW_FLUSH = 4  # So many cards of the suit, or more, would make a higher one.


class Made(Enum):
    # With no pair of one's own
    NO_PAIR = auto()
    ACE_HIGH = auto()
    TWO_OVERCARDS = auto()
    BOARDS_PAIR = auto()
    BOARDS_TWO_PAIR = auto()
    BOARDS_TRIPS = auto()
    BOARDS_QUADS = auto()
    COUNTERFEITED = auto()
    THE_BOARD = auto()  # All five of its cards play.
    # With one
    LOW_POCKET_PAIR = auto()
    POCKET_PAIR = auto()  # Below the board's top card, and above another.
    BOTTOM_PAIR = auto()
    MIDDLE_PAIR = auto()
    SECOND_PAIR = auto()
    TOP_PAIR_WEAK_KICKER = auto()
    TOP_PAIR_GOOD_KICKER = auto()
    TOP_PAIR_TOP_KICKER = auto()
    OVERPAIR = auto()
    # With more
    TWO_PAIR = auto()
    TOP_TWO_PAIR = auto()
    TRIPS = auto()
    SET = auto()
    STRAIGHT = auto()
    NUT_STRAIGHT = auto()
    LOW_FLUSH = auto()
    FLUSH = auto()
    NUT_FLUSH = auto()
    FULL_HOUSE = auto()
    QUADS = auto()
    STRAIGHT_FLUSH = auto()
    ROYAL_FLUSH = auto()


class Threats(NamedTuple):
    """Describes the holdings that are ahead now."""

    share: float  # Of all that a rival could have.
    better_kicker: bool  # Whether some have the same hand with a better kicker,
    higher: bool  # or a higher hand of the same kind.
    categories: tuple[Category, ...]  # The better kinds, lowest first.


_THE_BOARDS = {
    Category.PAIR: Made.BOARDS_PAIR,
    Category.TWO_PAIR: Made.BOARDS_TWO_PAIR,
    Category.THREE_OF_A_KIND: Made.BOARDS_TRIPS,
    Category.FOUR_OF_A_KIND: Made.BOARDS_QUADS,
}


def is_the_boards(cards: Cards, board: Cards) -> bool:
    """Returns whether the pair or better that a player holds is the board's own, kickers aside."""
    if not board:
        return False
    mine, shared = best_hand(cards, board), strength(board)
    kind = category_of(mine)
    if kind in (Category.HIGH_CARD, Category.FLUSH):
        return kind is Category.FLUSH and mine == shared
    return (kind, naming_ranks(mine)) == (category_of(shared), naming_ranks(shared))


def made_hand(cards: Cards, board: Cards) -> Made:
    mine = best_hand(cards, board)
    kind, (low, high) = category_of(mine), sorted(map(rank_of, cards))
    if len(board) == FULL_BOARD and mine == strength(board):
        return Made.THE_BOARD
    if is_the_boards(cards, board):
        return Made.COUNTERFEITED if low == high and kind is Category.TWO_PAIR else _THE_BOARDS[kind]
    match kind:
        case Category.HIGH_CARD:
            return (
                Made.TWO_OVERCARDS
                if low > rank_of(max(board))
                else Made.ACE_HIGH
                if high == ACE
                else Made.NO_PAIR
            )
        case Category.PAIR | Category.TWO_PAIR:
            return _pairs(cards, board)
        case Category.THREE_OF_A_KIND:
            return Made.SET if low == high else Made.TRIPS
        case Category.STRAIGHT:
            return Made.STRAIGHT if threats_to(cards, board).higher else Made.NUT_STRAIGHT
        case Category.FLUSH:
            return _flush(cards, board)
        case Category.STRAIGHT_FLUSH:
            return Made.ROYAL_FLUSH if deciding_ranks(mine)[0] == ACE else Made.STRAIGHT_FLUSH
    return Made.FULL_HOUSE if kind is Category.FULL_HOUSE else Made.QUADS


def threats_to(cards: Cards, board: Cards) -> Threats:
    mine, possible = best_hand(cards, board), without(ANY_HAND, cards + board) > 0
    theirs = strengths(len(board) + 2).take(made_ranks(board))[possible]
    ahead = np.unique(theirs[theirs > mine]).tolist()
    same_kind = [each for each in ahead if category_of(each) is category_of(mine)]
    by_kicker = [
        category_of(mine) is not Category.FLUSH and naming_ranks(each) == naming_ranks(mine)
        for each in same_kind
    ]
    categories = sorted({category_of(each) for each in ahead} - {category_of(mine)})
    return Threats(float((theirs > mine).mean()), any(by_kicker), not all(by_kicker), tuple(categories))


def _pairs(cards: Cards, board: Cards) -> Made:
    """Names a hand of one or two pairs.

    A pair that the board has by itself is left out of the name, as everyone has it.
    """
    ranks, own = sorted({rank_of(card) for card in board}, reverse=True), [rank_of(card) for card in cards]
    if own[0] == own[1]:
        return (
            Made.OVERPAIR
            if own[0] > ranks[0]
            else Made.LOW_POCKET_PAIR
            if own[0] < ranks[-1]
            else Made.POCKET_PAIR
        )
    paired = [rank for rank in naming_ranks(best_hand(cards, board)) if rank in own]
    if len(paired) == 2:
        return Made.TOP_TWO_PAIR if paired == ranks[:2] else Made.TWO_PAIR
    if place := ranks.index(paired[0]):
        return (
            Made.BOTTOM_PAIR
            if paired[0] == ranks[-1]
            else Made.SECOND_PAIR
            if place == 1
            else Made.MIDDLE_PAIR
        )
    kicker = sum(own) - paired[0]
    if all(rank in ranks for rank in range(kicker + 1, len(RANKS))):
        return Made.TOP_PAIR_TOP_KICKER
    return Made.TOP_PAIR_GOOD_KICKER if kicker >= _TEN else Made.TOP_PAIR_WEAK_KICKER


def _flush(cards: Cards, board: Cards) -> Made:
    suits = [suit_of(card) for card in board]
    suit = max(suits, key=suits.count)
    best = max(card for card in cards if suit_of(card) == suit)
    higher = sum(card not in board for card in range(best + 4, 4 * len(RANKS), 4))
    return Made.NUT_FLUSH if not higher else Made.LOW_FLUSH if higher >= _LOW_FLUSH else Made.FLUSH
