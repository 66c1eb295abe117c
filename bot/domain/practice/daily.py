"""The daily puzzle's calendar, and a person's streak. A day is counted in UTC, from 1970."""

from typing import NamedTuple

DAY = 24 * 60 * 60
DAILY_DIFFICULTY = 1100


def day_at(moment: float) -> int:
    return int(moment // DAY)


class Streak(NamedTuple):
    day: int = 0  # Of the last daily puzzle that they answered,
    length: int = 0  # and how many in a row they had then solved.

    def standing_on(self, day: int) -> int:
        """A day without an answer ends it."""
        return self.length if day - self.day <= 1 else 0

    def after(self, day: int, *, solved: bool) -> "Streak":
        return Streak(day, self.standing_on(day) + 1 if solved else 0)
