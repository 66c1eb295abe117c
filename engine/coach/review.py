"""Grades a decision by the chips that it gave up, and by how sure that figure is.

It is given the hand as it stood before the decision, so the result cannot sway it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.appraisal.appraisal import Appraisal, Option
from engine.appraisal.values import Source, Value
from engine.coach.choosing import PREMIUM, WELL_AHEAD, is_bluff
from engine.coach.hint import Hint, Study, study
from engine.rules.hand import decisions
from engine.rules.seven_deuce import bounty_in_reach
from engine.rules.state import FOLD, WAGERS, Action, Kind
from engine.rules.views import SeatView
from engine.strategy.evidence import is_shove
from engine.strategy.menu import at_stake, is_open_limp, is_tiny, size_in_pots, stake
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read
from engine.strategy.situation import Situation
from engine.strategy.starting_hands import top_share

# A cost under these shares of the big blind and the pot is not worth a word, however sure it is.
_OF_BLIND, _OF_POT = 0.03, 0.015
_OF_LIMIT_BET = 0.1  # In limit this takes the pot's place, since no decision there wins or loses much more.
_MISTAKE = 2.2  # In margins. Between one margin and this, a decision is doubtful.
# Of the chips between two sizes. Before the flop each one grows with every later bet.
_SIZING_ERROR, _SIZING_ERROR_BEFORE_THE_FLOP = 0.36, 2.5
_SAME_SIZE = 1.34  # A wager within this factor of the Hint's is the same play.
_OVERSIZED, _DEEP = 3, 25  # In pots after the flop, and in big blinds before it.


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"


class Fault(StrEnum):
    """Says what was wrong with a decision. The values are stored."""

    WEAK_START = "weak start"
    LOOSE_CALL = "loose call"
    TIMID_FOLD = "timid fold"
    FREE_FOLD = "free fold"
    MISSED_BET = "missed bet"
    OVERPLAY = "overplay"
    BAD_BLUFF = "bad bluff"
    TOO_LARGE = "too large"
    TOO_SMALL = "too small"


@dataclass(frozen=True, slots=True)
class Verdict:
    hint: Hint
    played: Action
    grade: Grade
    cost: float  # In chips, on average,
    error: float  # and how far that is typically off.
    frequency: float  # How often sound play does the like.
    bluff: bool
    hopeless: bool  # A call that could not win.
    fault: Fault | None = None  # For a decision that is doubtful or a mistake.

    @property
    def close(self) -> bool:
        return self.grade is Grade.FINE or (self.grade is Grade.BEST and self.hint.runner_up is not None)

    @property
    def better(self) -> Action | None:
        return self.hint.action if self.fault else None


def choices(view: SeatView) -> Iterator[tuple[int, SeatView, Action]]:
    """Yields a seat's decisions, each with its step among everyone's and what the seat knew then."""
    for step, (before, action) in enumerate(decisions(view.hand)):
        if before.actor == view.seat:
            yield step, replace(view, hand=before), action


def judge(view: SeatView, reads: Sequence[Read], action: Action) -> Verdict:
    return verdict_on(study(view, reads), action)


def verdict_on(studied: Study, action: Action) -> Verdict:
    spot, best = studied.appraisal, studied.best
    worth = _given_up(spot, best) if action == FOLD else best.value
    cost, error = worth.over(spot.value_of(action))
    cost, error = max(0, cost), math.hypot(error, _sizing_error(spot, action, best.action))
    if spot.facts.rule_out(action):
        grade, error = Grade.MISTAKE, 0  # A fact has no error, so no cost is small enough.
    elif _same_play(spot.spot, action, best.action):
        grade, cost = Grade.BEST, 0
    elif plays_for_bounty(spot.view, action, best.action) and cost <= bounty_in_reach(spot.view) + error:
        grade = Grade.FINE  # The values leave the bounty out, and it may make up for this much.
    elif cost > _MISTAKE * (margin := _negligible(spot.spot) + error):
        grade = Grade.MISTAKE
    else:
        grade = Grade.DOUBTFUL if cost > margin or _is_bad_habit(spot, action, best.action) else Grade.FINE
    fault = _fault(spot, action, best.action) if grade in (Grade.DOUBTFUL, Grade.MISTAKE) else None
    hopeless = action.kind is Kind.CALL and spot.facts.cannot_win
    frequency, bluff = spot.frequency(action.kind), is_bluff(spot, action)
    return Verdict(studied.hint, action, grade, cost, error, frequency, bluff, hopeless, fault)


def plays_for_bounty(view: SeatView, action: Action, advised: Action) -> bool:
    """Returns whether a seat with seven-deuce tried harder for the pot than it was advised to."""
    return bounty_in_reach(view) > 0 and (action != FOLD, action.to) > (advised != FOLD, advised.to)


def is_oversized(spot: Situation, to: int) -> bool:
    """Returns whether a wager is far more than the pot, with stacks deep enough for a normal one."""
    if spot.street:
        return size_in_pots(spot, to) > _OVERSIZED and to > spot.least
    return is_shove(spot, to) and at_stake(spot) > _DEEP * spot.big_blind


def _given_up(spot: Appraisal, best: Option) -> Value:
    """Returns what a fold gives up. Before the flop, that is no more than it would be among strangers.

    What a read adds to a starting hand is won over three more rounds, from rivals who never adapt. With deep
    stacks the strategy puts that at several big blinds for a poor hand, which nobody should be charged.
    """
    if spot.spot.street or best.value.source is not Source.LEARNED:
        return best.value
    if not any(read.beliefs for read in spot.reads):
        return best.value
    decision = decision_in(spot.view.hand)
    outlook = decision.outlook(spot.view.cards, [Read()] * len(spot.reads))
    choice = max((each.choice for each in spot.options if each.open), key=lambda each: outlook.values[each])
    usual = Value(Source.LEARNED, float(outlook.values[choice]), float(decision.errors(outlook)[choice]))
    return min(best.value, usual, key=lambda value: value.chips)


def _negligible(spot: Situation) -> float:
    of_pot = _OF_POT * spot.pot
    return _OF_BLIND * spot.big_blind + (
        min(of_pot, _OF_LIMIT_BET * spot.least_bet) if spot.limit else of_pot
    )


def _sizing_error(appraisal: Appraisal, action: Action, better: Action) -> float:
    """Returns the error in comparing two sizes.

    Between two sensible sizes the difference rests on how people answer each, which nobody knows.

    After the flop a call is such a size, beside a raise. So is a check, where a hand was bet for value.
    """
    spot, wagers = appraisal.spot, [each for each in (action, better) if each.kind in WAGERS]
    if FOLD in (action, better) or any(
        is_tiny(spot, each.to) or is_oversized(spot, each.to) for each in wagers
    ):
        return 0
    if len(wagers) == 1 and (not spot.street or action.kind is Kind.CHECK or is_bluff(appraisal, action)):
        return 0
    share = _SIZING_ERROR if spot.street else _SIZING_ERROR_BEFORE_THE_FLOP
    return share * abs(stake(spot, action.to) - stake(spot, better.to))


def _is_bad_habit(spot: Appraisal, action: Action, better: Action) -> bool:
    """Returns whether it is a limp, a deep all-in or a tiny bet whose value is only that of a surprise."""
    premium = not spot.spot.street and top_share(spot.view.cards) <= PREMIUM
    if action.kind not in WAGERS:
        slow = premium and not spot.spot.wagers and better.kind in WAGERS
        return slow or (action.kind is Kind.CALL and is_open_limp(spot.spot))
    size_matters = better.kind in WAGERS and (premium or spot.chance >= WELL_AHEAD)
    return is_oversized(spot.spot, action.to) or (size_matters and is_tiny(spot.spot, action.to))


def _same_play(spot: Situation, action: Action, other: Action) -> bool:
    if action.kind in WAGERS and other.kind in WAGERS:
        small, large = sorted(stake(spot, each.to) - spot.to_call for each in (action, other))
        return large <= _SAME_SIZE * small
    return action.kind is other.kind


def _fault(spot: Appraisal, action: Action, better: Action) -> Fault:
    if action.kind is Kind.FOLD:
        return Fault.TIMID_FOLD if spot.price else Fault.FREE_FOLD
    if better.kind in WAGERS:
        if action.kind not in WAGERS:
            return Fault.MISSED_BET
        return Fault.TOO_LARGE if action.to > better.to else Fault.TOO_SMALL
    if better.kind is Kind.FOLD and not spot.spot.street:
        return Fault.LOOSE_CALL if action.kind is Kind.CALL and spot.spot.wagers else Fault.WEAK_START
    if action.kind is Kind.CALL:
        return Fault.LOOSE_CALL
    return Fault.BAD_BLUFF if is_bluff(spot, action) else Fault.OVERPLAY
