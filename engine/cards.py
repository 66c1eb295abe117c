"""Cards are the ints 0 to 51: four times the rank (deuce 0, ace 12) plus the suit."""

import re
from collections.abc import Iterable

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
DECK: Cards = tuple(range(52))
ACE = 12

_AS_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_WORD = re.compile(r"[^\s,;\[\]()`'\"/-]+")
_CARD = re.compile(r"(?:\d+|.).?")


class CardError(ValueError):
    """Text that does not name the cards it should. The message is fit to show."""


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def rank_label(rank: int) -> str:
    return "10" if RANKS[rank] == "T" else RANKS[rank]


def label(card: Card) -> str:
    """A card as players read it: `10♥`."""
    return rank_label(rank_of(card)) + SUIT_SYMBOLS[suit_of(card)]


def labels(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


def notation(cards: Iterable[Card]) -> str:
    """Cards as programs write them: `AsTh`."""
    return "".join(RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in cards)


_BY_NAME = {notation([card]).lower(): card for card in DECK}


def parse_cards(text: str) -> Cards:
    """Read cards as people type them: `AhQh`, `ah qh`, `10h, A♥`. Repeats are kept."""
    cards = []
    for word in _WORD.findall(text.translate(_AS_LETTERS)):
        for name in _CARD.findall(word):
            card = _BY_NAME.get(name.lower().replace("10", "t"))
            if card is None:
                within = f" (in '{word[:20]}')" * (word != name)
                raise CardError(
                    f"'{name[:12]}' is not a card{within}. Write a rank (2 to 10, J, Q, K, A) "
                    "and a suit (c, d, h, s), as in Ah or 10d."
                )
            cards.append(card)
    return tuple(cards)


def require_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise CardError(
                f"{notation([card])} appears twice, and the deck holds only one. Change one of them."
            )
        seen.add(card)
