"""Works out when to pass up a thin edge or a bluff. A player who lasts will find a better chance."""

import math
from collections.abc import Sequence

import numpy as np

from engine.appraisal.appraisal import Appraisal
from engine.odds.ranges import Floats
from engine.rules.state import WAGERS, Kind
from engine.strategy.menu import MENU, SMALL, STAYS, stake, wager_to
from engine.strategy.policy import Decision
from engine.strategy.reads import Read, Trait, leanings_of
from engine.strategy.situation import Situation

_BIG = 0.2  # A smaller share of the stack is no gamble.
_CALLED = 0.4  # About how often a wager is called, and so becomes one.
_AGAINST_A_CALLER = 0.4  # The extra chance wanted for a whole stack, as a caller will pay as well later.
_FUTILE, _BY_CHANCE = 1.5, 0.25  # In pots for each unit of leaning, beyond what a few hands show by luck.
_NOT_YET_LEARNED = 0.5  # The network has learned about half of the margin against reckless play by itself.


def risks(decision: Decision, reads: Sequence[Read], caution: float) -> Floats:
    """Returns the chips worth giving up to avoid each action.

    `caution` is the extra chance wanted when deep.
    """
    spot, chips_at_risk = decision.spot, np.zeros(MENU)
    reckless = max(reads[decision.chief].extreme(trait) for trait in (Trait.SHOVES, Trait.OPENS, Trait.BETS))
    caller = max(reads[decision.chief].extreme(trait) for trait in (Trait.ENTERS, Trait.CALLS))
    for choice in decision.offered:
        chips = stake(spot, wager_to(spot, choice) if choice >= SMALL else 0) if choice >= STAYS else 0
        if (of_stack := chips / (spot.reach - spot.bet)) > _BIG:
            depth = min(1, math.log(max(1, chips / spot.big_blind)) / math.log(20))
            cautious = caution * of_stack * depth * (_CALLED if choice >= SMALL else 1)
            cautious += caller * _AGAINST_A_CALLER * of_stack * depth * (choice >= SMALL)
            extra = reckless * _NOT_YET_LEARNED * _margin(spot, chips) + (1 - reckless) * cautious
            chips_at_risk[choice] = extra * 2 * chips
    return np.maximum.accumulate(chips_at_risk)  # A raise is never a way round the risk of a call.


def futility(decision: Decision, rival: Read) -> float:
    """Returns the pots worth giving up to avoid a bluff.

    Someone who folds a lot is easy to push out until they put chips in, and then has a hand. The network
    keeps too much to the first half of that.
    """
    shown_strength = any(
        event.seat == decision.chief and (event.kind in WAGERS or (event.kind is Kind.CALL and event.street))
        for event in decision.hand.log
    )
    if not shown_strength:
        return 0
    leanings = dict(zip(Trait, leanings_of([rival])[0].tolist(), strict=True))
    stubborn = max(leanings[Trait.STICKS], -leanings[Trait.ENTERS], -leanings[Trait.CALLS])
    return max(0.0, _FUTILE * (stubborn - _BY_CHANCE))


def faces_a_known_shover(decision: Decision, reads: Sequence[Read]) -> bool:
    spot = decision.spot
    for_everything = spot.to_call > 0 and min(spot.reach, spot.chief_reach) <= spot.bet + spot.to_call
    return for_everything and not spot.street and reads[decision.chief].extreme(Trait.SHOVES) > 0.5


def is_worth_the_gamble(appraisal: Appraisal) -> bool:
    """Returns whether to call a player who is often all in.

    Such a player will offer another chance soon, so a call must gain more than a little.
    """
    spot = appraisal.spot
    return appraisal.stay.value.chips > _margin(spot, spot.to_call) * (spot.pot + spot.to_call)


def _margin(spot: Situation, chips: int) -> float:
    """Returns the extra chance to ask for.

    It is fitted to games against a player who is all in every hand.
    """
    return max(0, -0.02 + 0.03 * math.log(chips / spot.big_blind) + 0.01 * min(2, spot.seats - 2))
