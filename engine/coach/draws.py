"""Straight and flush draws, counted card by card."""

from dataclasses import dataclass
from math import comb

from engine.cards import DECK, Cards
from engine.rules.ranking import Category, category_of, strength

_FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH)


@dataclass(frozen=True, slots=True)
class Draw:
    straight: bool
    flush: bool
    outs: Cards
    on_next_card: float
    by_the_river: float


def draw_of(cards: Cards, board: Cards) -> Draw | None:
    """Outs are the cards that would make a straight or flush better than the board's own."""
    held = category_of(strength(cards + board))
    if len(board) not in (3, 4):
        return None
    unseen = [card for card in DECK if card not in cards + board]
    made = {}
    for card in unseen:
        mine = strength((*cards, *board, card))
        kind = category_of(mine)
        if held < kind and kind in (Category.STRAIGHT, *_FLUSHES) and mine > strength((*board, card)):
            made[card] = kind
    if not made or held >= Category.FLUSH:
        return None
    flushes = [kind in _FLUSHES for kind in made.values()]
    to_come = 5 - len(board)
    misses = comb(len(unseen) - len(made), to_come) / comb(len(unseen), to_come)
    return Draw(not all(flushes), any(flushes), tuple(made), len(made) / len(unseen), 1 - misses)
