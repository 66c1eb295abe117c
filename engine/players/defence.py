"""Keeps a player from folding so often that a rival could bluff with any two cards.

The network sees only its own hand, so it cannot tell quite where that hand stands among all that it would
have played this way. Against a large wager a few calls too few are costly, so they are counted here.
"""

import numpy as np

from engine.odds.ranges import Floats, Range
from engine.strategy.menu import FOLDS, STAYS
from engine.strategy.policy import Decision, Outlook


def defended(mix: Floats, decision: Decision, outlook: Outlook, own: Range) -> Floats:
    """Returns the mix, in a row for every holding, with enough folds turned into calls.

    The best hands go first.
    """
    folded = own * mix[:, FOLDS] / own.sum()
    too_many = folded.sum() - _break_even(decision)
    best_first, ahead = np.argsort(-outlook.values[:, STAYS], kind="stable"), np.empty_like(folded)
    ahead[best_first] = folded[best_first].cumsum() - folded[best_first]
    calls = mix[:, FOLDS] * ((too_many - ahead) / (folded + 1e-12)).clip(0, 1)
    mix = mix.copy()
    mix[:, FOLDS] -= calls
    mix[:, STAYS] += calls
    return mix


def _break_even(decision: Decision) -> float:
    """Returns how often the wager must be folded to, if it is to pay with a hand that cannot win."""
    hand, spot = decision.hand, decision.spot
    wager = next(event for event in reversed(hand.log) if event.seat == decision.chief)
    uncallable = spot.to_match - spot.bet - spot.to_call
    return (wager.chips - uncallable) / (hand.pot - uncallable)
