"""Tracks a person's streak of daily puzzles. Each date has one puzzle, and a number counted from 1970."""

from typing import NamedTuple

DAY = 24 * 60 * 60
DAILY_DIFFICULTY = 1100


class Streak(NamedTuple):
    day: int = 0  # Of the last daily puzzle that they answered,
    length: int = 0  # and how many in a row they had then solved.

    def standing_on(self, day: int) -> int:
        """Returns the streak's length on a day. A day without an answer ends it."""
        return self.length if day - self.day <= 1 else 0

    def after(self, day: int, *, solved: bool) -> "Streak":
        return Streak(day, self.standing_on(day) + 1 if solved else 0)
