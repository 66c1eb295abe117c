"""Works out which hand wins, and what it is called.

A strength is one int: the category, then up to five deciding ranks, four bits each. The greater strength wins
and equal strengths split.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations

from engine.cards import ACE, Card, Cards, rank_of

Strength = int

RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
FIVE = RANK_NAMES.index("five")


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


def straight_top(ranks: int) -> int:
    """Returns the top rank of the best straight in a bit set of ranks, or 0 when there is none."""
    run = ranks << 1 | ranks >> ACE  # The ace also sits below the deuce.
    run &= run >> 1 & run >> 2 & run >> 3 & run >> 4
    return run.bit_length() + 2 if run else 0


def _pack(category: Category, *groups: tuple[int, int]) -> Strength:
    """Packs a hand's strength into one number.

    Each group is a bit set of ranks and how many of its highest to take, none taken twice.
    """
    packed, shift, taken = category << 20, 16, 0
    for ranks, count in groups:
        ranks &= ~taken
        while count and ranks:
            top = ranks.bit_length() - 1
            packed |= top << shift
            ranks ^= 1 << top
            taken |= 1 << top
            shift -= 4
            count -= 1
    return packed


def strength(cards: Sequence[Card]) -> Strength:
    """Returns the strength of the best five among two to seven cards."""
    suits = [0, 0, 0, 0]
    for card in cards:
        suits[card & 3] |= 1 << (card >> 2)
    # Seven cards cannot hold a flush together with a full house or four of a kind.
    for suited in suits:
        if suited.bit_count() >= 5:
            if top := straight_top(suited):
                return Category.STRAIGHT_FLUSH << 20 | top << 16
            return _pack(Category.FLUSH, (suited, 5))

    c, d, h, s = suits
    held = c | d | h | s
    pairs = (c | d) & (h | s) | c & d | h & s
    trips = c & d & (h | s) | h & s & (c | d)
    if quads := c & d & h & s:
        return _pack(Category.FOUR_OF_A_KIND, (quads, 1), (held, 1))
    if trips and pairs.bit_count() > 1:
        return _pack(Category.FULL_HOUSE, (trips, 1), (pairs, 1))
    if top := straight_top(held):
        return Category.STRAIGHT << 20 | top << 16
    if trips:
        return _pack(Category.THREE_OF_A_KIND, (trips, 1), (held, 2))
    if pairs.bit_count() > 1:
        return _pack(Category.TWO_PAIR, (pairs, 2), (held, 1))
    if pairs:
        return _pack(Category.PAIR, (pairs, 1), (held, 3))
    return _pack(Category.HIGH_CARD, (held, 5))


def best_hand(hole: Cards, board: Cards) -> Strength:
    """The strength of the best hand that a player makes. In hold'em, any of their cards may play."""
    return strength(hole + board)


def category_of(value: Strength) -> Category:
    return Category(value >> 20)


def deciding_ranks(value: Strength) -> tuple[int, ...]:
    """Returns the five ranks that break ties within a category, most important first; unused ones are 0."""
    return tuple(value >> shift & 15 for shift in (16, 12, 8, 4, 0))


def naming_ranks(value: Strength) -> tuple[int, ...]:
    """Returns the deciding ranks that a hand is named by. The rest are its kickers."""
    two_ranks = category_of(value) in (Category.TWO_PAIR, Category.FULL_HOUSE)
    return deciding_ranks(value)[: 2 if two_ranks else 1]


def best_five(hole: Cards, board: Cards) -> Cards:
    """Returns the five cards that play, in reading order. The board's card is used where either would do."""
    cards = board + hole
    five = max(combinations(cards, min(5, len(cards))), key=strength)
    ranks = [rank_of(card) for card in five]
    ordered = sorted(five, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True)
    if sorted(ranks) == [0, 1, 2, FIVE, ACE]:
        ordered.append(ordered.pop(0))
    return tuple(ordered)


def _plural(rank: int) -> str:
    return "sixes" if RANK_NAMES[rank] == "six" else RANK_NAMES[rank] + "s"


def hand_name(value: Strength) -> str:
    """Names a hand in English for scripts, as in `Two pair, kings and nines`.

    Players read `bot.common.words.hands`.
    """
    first, second, *_ = deciding_ranks(value)
    high = "ace low" if first == FIVE else f"{RANK_NAMES[first]} high"
    return {
        Category.HIGH_CARD: f"High card, {RANK_NAMES[first]}",
        Category.PAIR: f"Pair of {_plural(first)}",
        Category.TWO_PAIR: f"Two pair, {_plural(first)} and {_plural(second)}",
        Category.THREE_OF_A_KIND: f"Three of a kind, {_plural(first)}",
        Category.STRAIGHT: f"Straight, {high}",
        Category.FLUSH: f"Flush, {high}",
        Category.FULL_HOUSE: f"Full house, {_plural(first)} and {_plural(second)}",
        Category.FOUR_OF_A_KIND: f"Four of a kind, {_plural(first)}",
        Category.STRAIGHT_FLUSH: "Royal flush" if first == ACE else f"Straight flush, {high}",
    }[category_of(value)]
