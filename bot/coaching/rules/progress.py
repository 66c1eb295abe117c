"""Turns a person's latest hands and puzzles into the lines of their charts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from engine.coach.accuracy import Score, accuracy

HANDS_CHARTED = 2000
FEWEST_AVERAGED, MOST_AVERAGED = 20, 200  # The hands behind each point of the accuracy line.


class HandResult(NamedTuple):
    """Records how one hand went for one person. Chips are in big blinds, so that different stakes add up."""

    decisions: int
    sound: int
    won: float  # Less what they put in.
    luck: float | None  # How much of that was beyond their share of an all-in, if there was one.
    obvious: int = 0
    overweight: float = 0

    @property
    def score(self) -> Score:
        return Score(self.decisions, self.sound, self.obvious, self.overweight)


@dataclass(frozen=True, slots=True)
class Progress:
    hands: Sequence[HandResult]  # Oldest first,
    ratings: Sequence[int]  # as these are, from before the first puzzle.

    @property
    def all_ins(self) -> int:
        return sum(hand.luck is not None for hand in self.hands)

    @property
    def won(self) -> list[float]:
        """Returns the running total, from before the first hand."""
        return list(accumulate((hand.won for hand in self.hands), initial=0.0))

    @property
    def expected(self) -> list[float]:
        """Returns the running total as `won` does, had every all-in paid its average."""
        return list(accumulate((hand.won - (hand.luck or 0) for hand in self.hands), initial=0.0))

    @property
    def accuracy(self) -> dict[int, float]:
        """Returns the accuracy over each stretch of hands, keyed by the hand that ends it."""
        stretch = min(max(FEWEST_AVERAGED, len(self.hands) // 5), MOST_AVERAGED)
        totals = list(accumulate((hand.score for hand in self.hands), Score.plus, initial=Score()))
        # Once there are plenty, the first few are left out, because they would swing between 0 and 100%.
        first = stretch if len(self.hands) >= 2 * stretch else 1
        stretches = {
            end: Score(*map(sub, totals[end], totals[max(0, end - stretch)]))
            for end in range(first, len(totals))
        }
        return {end: share for end, score in stretches.items() if (share := accuracy(score)) is not None}
