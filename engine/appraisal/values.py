"""Defines what an action is worth, and how far that can be trusted."""

import math
from enum import Enum, auto
from typing import NamedTuple


class Source(Enum):
    LEARNED = auto()
    COUNTED = auto()  # Against the rivals' ranges.
    SOLVED = auto()


class Value(NamedTuple):
    source: Source
    chips: float  # What the action gains on average, over folding now.
    noise: float = 0  # How far that is typically off, for reasons of its own.
    # What it gains if the rivals' ranges are looser than they seem, and loses if they are tighter.
    swing: float = 0

    @property
    def error(self) -> float:
        return math.hypot(self.noise, self.swing)

    def over(self, other: "Value") -> tuple[float, float]:
        """Returns how much more this is worth, and the error of that. A swing that they share cancels out."""
        return self.chips - other.chips, math.hypot(self.noise, other.noise, self.swing - other.swing)


FOLDING = Value(Source.COUNTED, 0)
