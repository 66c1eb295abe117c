"""Defines the one clock of all a tournament's tables. It is told how much time has passed."""

from dataclasses import dataclass
from typing import Self

from engine.tournament.format import Format

MINUTE = 60


@dataclass(frozen=True, slots=True)
class Clock:
    played: float = 0  # Seconds of play. It stands still from the end of a level that a break follows.
    break_left: float | None = None  # Seconds.

    @property
    def on_break(self) -> bool:
        return self.break_left is not None

    def level(self, rules: Format) -> int:
        """Returns the current level. A break belongs to the level before it."""
        return int(self.played // _level_seconds(rules)) - self.on_break

    def level_ends(self, rules: Format) -> int:
        """Returns when the level ends, in seconds of play."""
        return (self.level(rules) + 1) * _level_seconds(rules)

    def after_playing(self, seconds: float, rules: Format) -> Self:
        later = type(self)(self.played + seconds)
        for level in range(self.level(rules), later.level(rules)):
            if rules.break_after(level):
                return type(self)((level + 1) * _level_seconds(rules), MINUTE * rules.break_minutes)
        return later

    def after_resting(self, seconds: float) -> Self:
        left = (self.break_left or 0) - seconds
        return type(self)(self.played, left if left > 0 else None)


def _level_seconds(rules: Format) -> int:
    return MINUTE * rules.settings.minutes_per_level
