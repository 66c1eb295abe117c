"""Cards are the ints 0 to 51: four times the rank (deuce 0, ace 12) plus the suit."""

import re
from collections.abc import Iterable
from enum import Enum, auto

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


class CardProblem(Enum):
    NOT_A_CARD = auto()
    NOT_A_CARD_IN_WORD = auto()
    REPEATED = auto()
    HAND_SIZE = auto()
    BOARD_SIZE = auto()
    NOT_A_RANGE = auto()
    EMPTY_RANGE = auto()
    BAD_WEIGHT = auto()
    WEIGHT_TOO_SMALL = auto()
    OPPONENT_COUNT = auto()
    OPPONENT_LEFT_BLANK = auto()
    MORE_RANGES_THAN_OPPONENTS = auto()
    RANGE_BLOCKED = auto()
    RANGES_CLASH = auto()


class CardError(ValueError):
    """Cards or ranges that cannot be read, or cannot all be dealt."""

    def __init__(self, problem: CardProblem, **details: str | float) -> None:
        super().__init__(problem)
        self.problem, self.details = problem, details

    def __str__(self) -> str:
        return " ".join([self.problem.name, *(f"{name}={value!r}" for name, value in self.details.items())])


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


def high_first(cards: Iterable[Card]) -> Cards:
    """The order in which hole cards are shown."""
    return tuple(sorted(cards, reverse=True))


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
                problem = CardProblem.NOT_A_CARD if word == name else CardProblem.NOT_A_CARD_IN_WORD
                raise CardError(problem, card=name, text=word)
            cards.append(card)
    return tuple(cards)


def require_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise CardError(CardProblem.REPEATED, card=notation([card]))
        seen.add(card)
