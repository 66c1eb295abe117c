"""Counts straight and flush draws, card by card."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

from engine.cards import DECK, Card, Cards, rank_of, suit_of
from engine.rules.ranking import Category, best_hand, category_of, strength

_STRONG = 8  # In outs.
_FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH)


@dataclass(frozen=True, slots=True)
class Draw:
    straight: bool
    flush: bool
    outs: Cards
    tainted: Cards  # The outs that also pair the board, or that make only a straight beside three of a suit.
    on_next_card: float
    by_the_river: float


@lru_cache(maxsize=16)
def draw_of(cards: Cards, board: Cards) -> Draw | None:
    """Finds a hand's draw.

    Outs are the cards that would make a straight or flush better than the board's own.
    """
    held = category_of(best_hand(cards, board))
    if len(board) not in (3, 4):
        return None
    unseen = [card for card in DECK if card not in cards + board]
    made = {}
    for card in unseen:
        mine = best_hand(cards, (*board, card))
        kind = category_of(mine)
        if held < kind and kind in (Category.STRAIGHT, *_FLUSHES) and mine > strength((*board, card)):
            made[card] = kind
    if not made or held >= Category.FLUSH:
        return None
    flushes = [kind in _FLUSHES for kind in made.values()]
    to_come = 5 - len(board)
    misses = comb(len(unseen) - len(made), to_come) / comb(len(unseen), to_come)
    tainted = tuple(card for card, kind in made.items() if _is_tainted(card, kind, board))
    return Draw(not all(flushes), any(flushes), tuple(made), tainted, len(made) / len(unseen), 1 - misses)


def has_strong_draw(cards: Cards, board: Cards) -> bool:
    draw = draw_of(cards, board)
    return draw is not None and len(draw.outs) >= _STRONG


def _is_tainted(out: Card, makes: Category, board: Cards) -> bool:
    pairs = rank_of(out) in map(rank_of, board) and makes is not Category.STRAIGHT_FLUSH
    return pairs or (makes is Category.STRAIGHT and sum(suit_of(card) == suit_of(out) for card in board) > 1)
