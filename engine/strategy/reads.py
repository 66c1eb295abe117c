"""Tracks what the table has seen of how each player bets. Only public actions count.

A player's leaning in each trait is one of `SHIFTS`: how far, in log-odds, they are from what a sound player
would do in the same spots. A read is the chance of each, updated by Bayes' rule.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from operator import mul

import numpy as np
from numpy.typing import NDArray

SHIFTS = (-4, -2, -1, 0, 1, 2, 4, 7)
_CERTAIN = 10_000  # Chances are whole numbers out of this, which keeps saves short and exact.
PRIOR = (200, 1000, 2000, 4200, 1700, 500, 200, 200)
DRIFT = 0.03  # The chance that a player has changed since their last decision.
SPILL = 0.3  # How much a decision says about the related traits.
STRANGER = float(np.average(SHIFTS, weights=PRIOR))
# A leaning is established when it is this large, and this likely to be real. One huge wager proves nothing.
_NOTICEABLE, _SURE, _SURE_OF_HUGE_WAGERS = 0.4, 0.7, 0.9

Belief = tuple[int, ...]


class Trait(StrEnum):
    ENTERS = "enters"  # Pays to stay in before the flop.
    DEFENDS = "defends"  # And again, when raised.
    OPENS = "opens"
    RERAISES = "reraises"
    CALLS = "calls"  # Pays to stay in after it.
    STICKS = "sticks"  # And again, having bet or called already.
    BETS = "bets"
    RAISES = "raises"
    SHOVES = "shoves"  # Wagers far more than the pot.
    CALLS_SHOVES = "calls shoves"  # Pays to stay in against such a wager.


_OF_HUGE_WAGERS = {Trait.SHOVES, Trait.CALLS_SHOVES}
RELATED = (
    {Trait.ENTERS, Trait.CALLS},
    {Trait.DEFENDS, Trait.STICKS},
    {Trait.OPENS, Trait.RERAISES, Trait.BETS, Trait.RAISES},
    {Trait.SHOVES},
    {Trait.CALLS_SHOVES},
)


@dataclass(frozen=True, slots=True)
class Read:
    """Holds what is known of a player's habits. `Read()` is a stranger."""

    beliefs: dict[Trait, Belief] = field(default_factory=dict)

    def belief(self, trait: Trait) -> Belief:
        return self.beliefs.get(trait, PRIOR)

    def rate(self, trait: Trait, usual: float) -> float:
        """Returns how often they do it, in a spot where a sound player's rate is `usual`."""
        belief = self.belief(trait)
        return sum(map(float.__mul__, _rates(usual), belief)) / sum(belief)

    def extreme(self, trait: Trait) -> float:
        """Returns the chance that they do it nearly whenever they can."""
        belief = self.belief(trait)
        return sum(belief[-2:]) / sum(belief)

    @property
    def habits(self) -> list[Trait]:
        """Returns the traits in which they lean too clearly for it to be the luck of a few hands."""
        return [trait for trait, belief in self.beliefs.items() if _is_established(trait, belief)]

    def established(self) -> "Read":
        """Returns a stranger's read until the player has a habit.

        Each of the two traits of huge wagers needs its own.
        """
        habits = set(self.habits)
        kept = habits | (set(Trait) - _OF_HUGE_WAGERS if habits - _OF_HUGE_WAGERS else set())
        return Read({trait: belief for trait, belief in self.beliefs.items() if trait in kept})

    def after(self, trait: Trait, usual: float, *, did: bool) -> "Read":
        """Returns the read once they have had a chance to do it."""
        fits = [rate if did else 1 - rate for rate in _rates(usual)]
        related = next(group for group in RELATED if trait in group)
        beliefs = dict(self.beliefs)
        for each in sorted(related):
            weight = 1 if each is trait else SPILL
            odds = [chance * fit**weight for chance, fit in zip(self.belief(each), fits, strict=True)]
            scale = (1 - DRIFT * weight) * _CERTAIN / sum(odds)
            beliefs[each] = tuple(
                math.ceil(odd * scale + DRIFT * weight * prior)
                for odd, prior in zip(odds, PRIOR, strict=True)
            )
        return Read(beliefs)


def leanings_of(reads: Sequence[Read]) -> NDArray[np.float32]:
    """Returns the leanings by seat and trait, as the network takes them: 0 for a stranger, and from -2 to
    3.6.
    """
    return np.array([[_leaning(read.beliefs.get(trait)) for trait in _TRAITS] for read in reads], np.float32)


def _is_established(trait: Trait, belief: Belief) -> bool:
    leaning = _leaning(belief)
    that_way = sum(chance for shift, chance in zip(SHIFTS, belief, strict=True) if shift * leaning > 0)
    sure = _SURE_OF_HUGE_WAGERS if trait in _OF_HUGE_WAGERS else _SURE
    return abs(leaning) >= _NOTICEABLE and that_way >= sure * sum(belief)


@lru_cache(maxsize=4096)
def _leaning(belief: Belief | None) -> float:
    return (sum(map(mul, SHIFTS, belief)) / sum(belief) - STRANGER) / 2 if belief else 0


_TRAITS = tuple(Trait)
_FACTORS = tuple(map(math.exp, SHIFTS))


def _rates(usual: float) -> list[float]:
    return [usual * factor / (1 - usual + usual * factor) for factor in _FACTORS]
