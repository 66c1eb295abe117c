"""The computer players. They all think alike; a character only tips the choices that are close."""

from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import Generator

from engine.odds.equity import Effort
from engine.rules.betting import legal_actions
from engine.rules.state import WAGERS, Action, Kind
from engine.rules.views import SeatView
from engine.strategy.options import options
from engine.strategy.reads import Read
from engine.strategy.values import Appraisal, Value

_ROUTINE = Effort(error=0.015, most_deals=700, exact_up_to=1100)
_WEIGHTY = Effort(error=0.008, most_deals=3000, exact_up_to=1100)  # For a fifth of the stack or more.
_WHIM = 0.025  # In pots: the spread of the chance that keeps close choices from being predictable.


@dataclass(frozen=True, slots=True)
class Character:
    """Each leaning is a share of the pot, added to the worth of that kind of action."""

    name: str
    style: str
    calls: float
    raises: float
    bluffs: float
    size: float  # Their usual bet, in pots.
    caution: float

    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        hand = view.hand
        weighty = 5 * max(legal_actions(hand).to_call, hand.pot / 2) >= hand.seats[view.seat].stack
        spot = Appraisal(view, reads, _WEIGHTY if weighty else _ROUTINE, rng, self.caution)
        values = map(spot.value, options(spot, self.size))
        return max(values, key=lambda value: value.worth + hand.pot * self._leaning(spot, value, rng)).action

    def _leaning(self, spot: Appraisal, value: Value, rng: Generator) -> float:
        action = value.action
        if action.kind in WAGERS:
            return (self.bluffs if spot.is_bluff(action) else self.raises) + rng.normal(0, _WHIM)
        if action.kind is Kind.CALL:
            return self.calls
        return 0


# In the order that they sit down. Saved games know them by name.
CHARACTERS = {
    character.name: character
    for character in (
        Character("Mabel", "careful", calls=-0.015, raises=-0.03, bluffs=-0.22, size=0.5, caution=0.9),
        Character("Otto", "steady", calls=0, raises=-0.02, bluffs=-0.11, size=0.5, caution=0.8),
        Character("June", "bold", calls=0.005, raises=0, bluffs=-0.03, size=0.55, caution=0.7),
        Character("Felix", "curious", calls=0.03, raises=-0.03, bluffs=-0.06, size=0.5, caution=0.7),
        Character("Nadia", "sharp", calls=-0.02, raises=0.01, bluffs=-0.01, size=0.65, caution=0.8),
        Character("Gus", "stubborn", calls=0.025, raises=0, bluffs=-0.1, size=0.75, caution=0.7),
        Character("Priya", "patient", calls=-0.025, raises=-0.04, bluffs=-0.05, size=0.65, caution=0.95),
        Character("Walt", "pushy", calls=-0.005, raises=0.03, bluffs=0, size=0.8, caution=0.6),
        Character("Cleo", "sly", calls=0.01, raises=-0.05, bluffs=0.01, size=0.45, caution=0.8),
    )
}
CAST = tuple(CHARACTERS)
