"""Reads a question about odds as someone types it, at the command line or in Discord."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import default_rng

from engine.cards import CardError, CardProblem, Cards, parse_cards
from engine.odds.equity import Effort, Equity, equity, range_equity
from engine.odds.range_notation import cards_in
from engine.odds.ranges import ANY_HAND, Range, parse_range

MOST_OPPONENTS = 9  # A full table.

_BETWEEN_OPPONENTS = re.compile(r";|\bvs\b\.?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Question:
    cards: Cards  # Empty when the user gave a range,
    own_range: str  # which is kept as typed.
    board: Cards
    opponents: tuple[Range, ...]
    named: tuple[str, ...]  # The opponents who do not hold random cards, as typed.

    def answer(self, effort: Effort) -> Equity:
        """Works out the equity, which is the same each time it is asked.

        Raises `CardError` when the cards cannot all be dealt.
        """
        if self.own_range:
            return range_equity(
                parse_range(self.own_range), self.board, self.opponents, effort, default_rng(0)
            )
        return equity(self.cards, self.board, self.opponents, effort, default_rng(0))

    @property
    def random_opponents(self) -> int:
        return len(self.opponents) - len(self.named)


def read_question(hand: str, board: str, vs: Sequence[str], opponents: int | None) -> Question:
    """Reads a question about equity.

    Each of `vs` describes one or more opponents. Random hands make up the number of `opponents`.
    """
    cards, shared = cards_in(hand), parse_cards(board)
    # `AhKh,QsQd` is a range. Without its comma, it is more likely to be a slip.
    is_range = hand.strip() and (not cards or (len(cards) > 2 and "," in hand))
    cards, own_range = ((), " ".join(hand.split())) if is_range else (cards, "")
    typed = [" ".join(part.split()) for text in vs for part in _BETWEEN_OPPONENTS.split(text) if part.strip()]
    if vs and not typed:
        raise CardError(CardProblem.OPPONENT_LEFT_BLANK)
    count = max(1, len(typed)) if opponents is None else opponents
    if not 1 <= count <= MOST_OPPONENTS:
        raise CardError(CardProblem.OPPONENT_COUNT, count=count, most=MOST_OPPONENTS)
    if count < len(typed):
        raise CardError(CardProblem.MORE_RANGES_THAN_OPPONENTS, described=len(typed), count=count)
    ranges = [parse_range(text) for text in typed]
    named = tuple(text for text, weighting in zip(typed, ranges, strict=True) if weighting is not ANY_HAND)
    return Question(cards, own_range, shared, (*ranges, *[ANY_HAND] * (count - len(typed))), named)
