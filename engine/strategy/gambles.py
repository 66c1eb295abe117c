"""When to pass up a thin edge. A player who lasts will find better, above all against the reckless."""

import math
from collections.abc import Sequence

import numpy as np

from engine.odds.equity import Effort
from engine.odds.ranges import Floats
from engine.rules.views import SeatView
from engine.strategy.appraisal import appraise
from engine.strategy.menu import MENU, SMALL, STAYS, stake, wager_to
from engine.strategy.policy import Decision
from engine.strategy.reads import Read, Trait
from engine.strategy.situation import Situation

_BIG = 0.2  # A smaller share of the stack is no gamble.
_CALLED = 0.4  # About how often a wager is called, and so becomes one.
_NOT_YET_LEARNED = 0.5  # The network has learned about half of the margin against reckless play by itself.
_EFFORT = Effort(error=0.009, most_deals=3000, exact_up_to=1100)


def risks(decision: Decision, reads: Sequence[Read], caution: float) -> Floats:
    """The chips worth giving up to avoid each action. `caution` is the extra chance wanted when deep."""
    spot, chips_at_risk = decision.spot, np.zeros(MENU)
    reckless = max(reads[decision.chief].extreme(trait) for trait in (Trait.SHOVES, Trait.OPENS, Trait.BETS))
    for choice in decision.offered:
        chips = stake(spot, wager_to(spot, choice) if choice >= SMALL else 0) if choice >= STAYS else 0
        if (of_stack := chips / (spot.reach - spot.bet)) > _BIG:
            depth = min(1, math.log(max(1, chips / spot.big_blind)) / math.log(20))
            cautious = caution * of_stack * depth * (_CALLED if choice >= SMALL else 1)
            extra = reckless * _NOT_YET_LEARNED * _margin(spot, chips) + (1 - reckless) * cautious
            chips_at_risk[choice] = extra * 2 * chips
    return np.maximum.accumulate(chips_at_risk)  # A raise is never a way round the risk of a call.


def faces_a_known_shover(decision: Decision, reads: Sequence[Read]) -> bool:
    spot = decision.spot
    for_everything = spot.to_call > 0 and min(spot.reach, spot.chief_reach) <= spot.bet + spot.to_call
    return for_everything and not spot.street and reads[decision.chief].extreme(Trait.SHOVES) > 0.5


def is_worth_the_gamble(view: SeatView, reads: Sequence[Read]) -> bool:
    """The chance against such a player can be counted, which is closer than the network's guess."""
    counted = appraise(view, reads, _EFFORT)
    return counted.chance > counted.price + _margin(counted.spot, counted.spot.to_call)


def _margin(spot: Situation, chips: int) -> float:
    """The extra chance to ask for. It is fitted to games against a player who is all in every hand."""
    return max(0, -0.02 + 0.03 * math.log(chips / spot.big_blind) + 0.01 * min(2, spot.seats - 2))
