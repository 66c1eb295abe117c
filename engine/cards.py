"""Cards are the ints 0 to 51: four times the rank (deuce 0, ace 12) plus the suit."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
DECK: Cards = tuple(range(52))
ACE = 12
FULL_BOARD = 5

_AS_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2)
_PLAIN_FORMS = str.maketrans("‐–—−‘’“”", "----''''", "\ufe0e\ufe0f\u200b\ufeff")
_WORD = re.compile(r"[^\s,;\[\]()`'\"/-]+")
_CARD = re.compile(r"(?:\d+|.).?")
_LONGEST_QUOTE = 20


class CardProblem(Enum):
    """Says what is wrong with some cards.

    Each value is the message that a calling program gets. `words.typed.card_errors` has the players'.
    """

    NOT_A_CARD = "'{card}' is not a card."
    NOT_A_CARD_IN_WORD = "'{card}' is not a card (in '{text}')."
    REPEATED = "{card} appears twice, and the deck holds only one."
    HAND_SIZE = "A hand has two cards, not {count}."
    BOARD_SIZE = "A board has three, four or five cards, not {count}."
    NOT_A_RANGE = "'{text}' is not a hand or a range."
    EMPTY_RANGE = "'{text}' holds no hands."
    RANGE_TOO_LONG = "A range may have at most {most} characters."
    PLUS_ON_CONNECTOR = "'{hand}+' can mean {hand} alone or {hand} up to {top}. Write {hand} or {hand}-{top}."
    BAD_WEIGHT = "The weight in '{text}' must be a number from 0 to 1, or a percentage such as 25%."
    BAD_PERCENTAGE = "The weight in '{text}' must be a percentage from 0 to 100."
    FRACTION_OR_PERCENTAGE = "The weight in '{text}' can mean a fraction or a percentage."
    UNPAIRED_TAG = "'{text}' has no partner. Write a weight around its hands, as in [25]AKs[/25]."
    OPPONENT_COUNT = "There can be 1 to {most} opponents, not {count}."
    OPPONENT_LEFT_BLANK = "Give each opponent a hand such as AhKd or a range such as TT+,AQs+."
    MORE_RANGES_THAN_OPPONENTS = "You described {described} opponents but asked for {count}."
    OWN_RANGE_BLOCKED = "Every hand in your range needs a card that is already out."
    RANGE_BLOCKED = "Every hand in opponent {opponent}'s range needs a card that is already out."
    RANGES_CLASH = "Those ranges need the same cards, so they cannot all be dealt at once."


class CardError(ValueError):
    """Some cards or ranges cannot be read, or cannot all be dealt."""

    def __init__(self, problem: CardProblem, **details: str | int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.details = {
            name: value[:_LONGEST_QUOTE] if isinstance(value, str) else value
            for name, value in details.items()
        }

    def __str__(self) -> str:
        return self.problem.value.format(**self.details)


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def rank_label(rank: int) -> str:
    return "10" if RANKS[rank] == "T" else RANKS[rank]


def label(card: Card) -> str:
    """Writes a card as players read it: `10♥`."""
    return rank_label(rank_of(card)) + SUIT_SYMBOLS[suit_of(card)]


def labels(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


def high_first(cards: Iterable[Card]) -> Cards:
    """Sorts hole cards into the order in which they are shown."""
    return tuple(sorted(cards, reverse=True))


def notation(cards: Iterable[Card]) -> str:
    """Writes cards as programs write them: `AsTh`."""
    return "".join(RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in cards)


_BY_NAME = {notation([card]).lower(): card for card in DECK}


def plain_form(text: str) -> str:
    """Replaces the curly quotes, long dashes, and wide or invisible characters that keyboards add."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_FORMS)


def parse_cards(text: str) -> Cards:
    """Reads cards as people type them: `AhQh`, `ah qh`, `10h, A♥`. Repeats are kept."""
    cards = []
    for word in _WORD.findall(plain_form(text).translate(_AS_LETTERS)):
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
