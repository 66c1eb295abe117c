"""Plays the moves of `engine.strategy.strays`, so that the model also meets what people do."""

import numpy as np
from numpy.random import Generator

from engine.strategy.menu import FOLDS, MENU, MOST, SMALL, STAYS
from engine.strategy.situation import Situation
from engine.strategy.strays import (
    BEST_HOLDINGS,
    BLIND_CALLS,
    HUGE_WITH_THE_BEST,
    HUGE_WITH_THE_REST,
    LEAST_FOR_A_CHECK,
    LEAST_FOR_A_WAGER,
    PLAYABLE_HOLDINGS,
    STRAY_DOUBT,
    STRAYS,
)
from training.compiled import Record, compiled
from training.decisions import pick

_ANY_SIZE = 0.3  # The share of wagers made at a size that is not on the menu.
_HUGE_SIZES = 1.7, 20.0  # In pots.


@compiled
def move_of(decision: Record, spot: Situation, limping: float, rng: Generator) -> tuple[bool, int]:
    """Whether the actor folds, and the total that they wager to, or 0. `limping` is how often they limp."""
    choice = pick(decision.chances, rng.random())
    huge = HUGE_WITH_THE_BEST if decision.ahead < BEST_HOLDINGS else HUGE_WITH_THE_REST
    if spot.most and not decision.allowed[MOST] and choice != MOST and rng.random() < huge:
        pots = np.exp(rng.uniform(np.log(_HUGE_SIZES[0]), np.log(_HUGE_SIZES[1])))
        added = pots * (spot.pot + spot.to_call) if spot.street and rng.random() < 0.5 else spot.most
        return False, _legal_total(spot, added)
    if not decision.odd:
        luck = rng.random()
        if luck < STRAYS:
            choice = STAYS if luck < BLIND_CALLS else _mistake(decision, rng)
        elif decision.limps and decision.ahead < PLAYABLE_HOLDINGS and rng.random() < limping:
            choice = STAYS
    least = LEAST_FOR_A_CHECK if choice == STAYS else LEAST_FOR_A_WAGER * (SMALL <= choice < MOST)
    if rng.random() < least:
        return False, spot.least
    to = decision.wagers[choice]
    if SMALL <= choice < MOST and rng.random() < _ANY_SIZE:
        to = _legal_total(spot, (to - spot.to_match) * np.exp(rng.normal(0, 0.45)))
    return choice == FOLDS, to


@compiled
def _legal_total(spot: Situation, added: float) -> int:
    return min(max(spot.to_match + int(added), spot.least), spot.most)


@compiled
def _mistake(decision: Record, rng: Generator) -> int:
    """Any action of ordinary size, with the cheaper mistakes the likelier."""
    chosen, best = STAYS, -np.inf
    for choice in range(MENU):
        if decision.units[choice] and (choice != MOST or decision.allowed[choice]):
            # The greatest of these falls as a softmax would.
            appeal = decision.values[choice] / decision.pot / STRAY_DOUBT - np.log(-np.log(rng.random()))
            if appeal > best:
                chosen, best = choice, appeal
    return chosen
