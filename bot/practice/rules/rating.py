"""Tracks a person's puzzle rating, by Elo. A puzzle's own is worked out from the spot, and never moves."""

from typing import NamedTuple

FIRST_RATING = 1000
LOWEST_RATING = 100
# The most that one puzzle can move a rating. It starts high, so that a newcomer soon finds their level.
_FIRST_STEP, _SETTLED_STEP, _SETTLES_AFTER = 96, 24, 24


class Rating(NamedTuple):
    points: int = FIRST_RATING
    puzzles: int = 0  # How many it rests on.

    def after(self, difficulty: int, *, solved: bool) -> "Rating":
        expected = 1 / (1 + 10 ** ((difficulty - self.points) / 400))
        unsettled = max(0, 1 - self.puzzles / _SETTLES_AFTER)
        step = _SETTLED_STEP + unsettled * (_FIRST_STEP - _SETTLED_STEP)
        change = max(1, round(step * abs(solved - expected)))
        return Rating(max(LOWEST_RATING, self.points + (change if solved else -change)), self.puzzles + 1)


class PastRating(NamedTuple):
    at: float  # A Unix time.
    points: int
