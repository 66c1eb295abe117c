"""Advice for the player to act."""

from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import default_rng

from engine.odds.equity import Effort
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.norms import pot_after_call
from engine.strategy.options import options
from engine.strategy.reads import Read
from engine.strategy.values import Appraisal, Value

FULL_EFFORT = Effort(error=0.0048, most_deals=60_000, exact_up_to=1_300_000)
SIZE = 0.5  # In pots. The sizing panel has a button for it.


@dataclass(frozen=True, slots=True)
class Hint:
    spot: Appraisal
    values: tuple[Value, ...]  # Of each action that was weighed.
    best: Value

    @property
    def action(self) -> Action:
        return self.best.action

    @property
    def chance(self) -> float:
        return self.spot.equity.share

    @property
    def price(self) -> float:
        """The share of the pot that a call must win to break even; 0 when a check is free."""
        to_call = self.spot.legal.to_call
        return to_call / pot_after_call(self.spot.hand, self.spot.view.seat, to_call) if to_call else 0


def hint(view: SeatView, reads: Sequence[Read], effort: Effort = FULL_EFFORT) -> Hint:
    """The seed is fixed, so asking twice gives one answer, and the review agrees with it."""
    spot = Appraisal(view, reads, effort, default_rng(0))
    values = tuple(map(spot.value, options(spot, SIZE)))
    honest = (value for value in values if not spot.is_bluff(value.action))
    best = max(honest, key=lambda value: value.worth)
    return Hint(spot, values, best)
