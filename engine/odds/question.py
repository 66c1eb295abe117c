"""A question about odds as someone types it, at the command line or in Discord."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import default_rng

from engine.cards import CardError, Cards, parse_cards
from engine.odds.equity import MAX_OPPONENTS, Effort, Equity, equity
from engine.odds.ranges import ANY_HAND, Range, parse_range

_BETWEEN_OPPONENTS = re.compile(r";|\bvs\b\.?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Question:
    cards: Cards
    board: Cards
    opponents: tuple[Range, ...]
    named: tuple[str, ...]  # The opponents who do not hold random cards, as typed.

    def answer(self, effort: Effort) -> Equity:
        """The same each time it is asked. Raises `CardError` when the cards cannot all be dealt."""
        return equity(self.cards, self.board, self.opponents, effort, default_rng(0))

    @property
    def against(self) -> list[str]:
        """The opponents in words: `TT+,AQs+`, `2 random hands`."""
        others = len(self.opponents) - len(self.named)
        return [*self.named, f"{others} random hand{'s' * (others > 1)}"] if others else list(self.named)


def read_question(hand: str, board: str, vs: Sequence[str], opponents: int | None) -> Question:
    """Each of `vs` describes one or more opponents. Random hands make up the number of `opponents`."""
    cards, shared = parse_cards(hand), parse_cards(board)
    typed = [" ".join(part.split()) for text in vs for part in _BETWEEN_OPPONENTS.split(text) if part.strip()]
    if vs and not typed:
        raise CardError("Give each opponent a hand such as AhKd or a range such as TT+,AQs+.")
    count = max(1, len(typed)) if opponents is None else opponents
    if not 1 <= count <= MAX_OPPONENTS:
        raise CardError(f"There can be 1 to {MAX_OPPONENTS} opponents, not {count}.")
    if count < len(typed):
        raise CardError(f"You described {len(typed)} opponents but asked for {count}. Leave the number out.")
    ranges = [parse_range(text) for text in typed]
    named = tuple(text for text, weighting in zip(typed, ranges, strict=True) if weighting is not ANY_HAND)
    return Question(cards, shared, (*ranges, *[ANY_HAND] * (count - len(typed))), named)


def percentage(result: Equity) -> str:
    """To a tenth of a point. 0% and 100% are kept for what is certain."""
    if (result.exact and result.share in (0, 1)) or 0.001 <= result.share <= 0.999:
        return f"{result.share:.1%}"
    return "under 0.1%" if result.share < 0.5 else "over 99.9%"


def basis(result: Equity) -> str:
    """How far the figure can be trusted, as a sentence."""
    if result.exact:
        return f"Exact, over {'the only deal' if result.deals == 1 else f'all {result.deals:,} deals'}."
    points = max(0.01, 100 * result.error)
    return f"Estimated from {result.deals:,} random deals, with a standard error of {points:.2f} points."
