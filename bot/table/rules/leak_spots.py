"""Names the worst decisions of one leak, in few enough digits for a button's id."""

from collections.abc import Sequence
from typing import NamedTuple

STEPS = 999  # A step is below this, so that each takes three digits.


class LeakSpots(NamedTuple):
    """Points to one decision in each of a run of a person's imported hands."""

    hand: int  # The number of the first.
    steps: (
        int  # One more than each step, with the first hand's in the last three digits. 0 when none is left.
    )

    @classmethod
    def of(cls, hand: int, steps: Sequence[int]) -> "LeakSpots":
        return cls(hand, sum((step + 1) * (STEPS + 1) ** place for place, step in enumerate(steps)))

    @property
    def step(self) -> int:
        return self.steps % (STEPS + 1) - 1

    @property
    def rest(self) -> "LeakSpots":
        return LeakSpots(self.hand + 1, self.steps // (STEPS + 1))

    def each(self) -> list[tuple[int, int]]:
        """Returns each hand's number, with the step in it."""
        return [(self.hand, self.step), *self.rest.each()] if self.steps else []
