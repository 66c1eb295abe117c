"""Works out how a player would play every holding among strangers, and so what their own range is.

Knowing that lets a hard player balance the turn and river, so that knowing their ways gains a rival little.
"""

from functools import lru_cache

import numpy as np

from engine.appraisal.solving import round_so_far
from engine.odds.ranges import ANY_HAND, Floats, Range, without
from engine.players import defence
from engine.players.habits import Habits, Level, in_character
from engine.rules.hand import decisions
from engine.rules.state import Hand, Kind, Street
from engine.solver.solver import Solver
from engine.strategy.holdings import weak_holdings
from engine.strategy.menu import MENU
from engine.strategy.policy import Decision, decision_in
from engine.strategy.reads import Read, leanings_of
from engine.strategy.tracking import likely_hands

_SEEMS_SOUND, _SEEMS_ODD = 0.2, 0.45  # In leanings.
_SURPRISES = 0.3  # The share of a rival's range that may be anything, since people call with anything.
_UNPLANNED = 1e-6  # A read may have led to a line that they would never take with a stranger.


def need_for_balance(rival: Read) -> float:
    """Returns the need for balanced play, from 0 to 1.

    Against someone with a clear leaning, it pays better to lean the other way.
    """
    leaning = np.abs(leanings_of([rival])).max()
    return float(np.interp(leaning, (_SEEMS_SOUND, _SEEMS_ODD), (1, 0)))


@lru_cache(maxsize=32)  # A range is worked out from the plans at each earlier turn.
def plan(habits: Habits, level: Level, hand: Hand) -> Floats:
    """Returns how often the player to act takes each action, in a row for each of the 1,326 holdings."""
    decision, strangers = decision_in(hand), [Read()] * len(hand.seats)
    balanced = level.balanced and can_be_balanced(hand)
    if balanced and hand.street is Street.RIVER:
        return _solved(habits, level, decision)
    outlook = decision.for_every_holding()
    mix = in_character(habits, level, decision, outlook, weak_holdings(hand.board), strangers)
    if balanced:
        return defence.defended(mix, decision, outlook, _own_range(habits, level, hand, decision.seat))
    return mix


def can_be_balanced(hand: Hand) -> bool:
    """Returns whether a round can be played in balance.

    The round must have begun between two. Several players share the duty of calling a bet.
    """
    if len(hand.live) > 2 or any(each.kind is Kind.FOLD and each.street is hand.street for each in hand.log):
        return False
    # On the flop, a range that missed is right to fold more than the price suggests.
    return hand.street is Street.RIVER or (hand.street is Street.TURN and hand.round.to_match > 0)


def _solved(habits: Habits, level: Level, decision: Decision) -> Floats:
    steps = round_so_far(decision.hand)
    start, line = steps[0][0] if steps else decision.hand, tuple(action for _, action in steps)
    ranges = {
        decision.seat: _own_range(habits, level, start, decision.seat),
        decision.chief: _rivals_range(start, decision.chief),
    }
    offered = [decision.action(choice) for choice in decision.offered if decision.allowed[choice]]
    mix = np.zeros((len(ANY_HAND), MENU))
    for action, frequencies in Solver(start, ranges, line, offered).solve().frequencies(line).items():
        mix[:, decision.choice(action)] += frequencies
    return mix


def _own_range(habits: Habits, level: Level, hand: Hand, seat: int) -> Range:
    weights = without(ANY_HAND, hand.board)
    for before, action in decisions(hand):
        if before.actor == seat:
            weights *= plan(habits, level, before)[:, decision_in(before).choice(action)] + _UNPLANNED
    return weights


def _rivals_range(hand: Hand, seat: int) -> Range:
    likely = without(likely_hands(hand, [Read()] * len(hand.seats), [seat])[seat], hand.board)
    anything = without(ANY_HAND, hand.board)
    weights: Range = (1 - _SURPRISES) * likely / likely.sum() + _SURPRISES * anything / anything.sum()
    return weights
