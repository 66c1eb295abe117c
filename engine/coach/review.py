"""Grades a decision by whether sound play makes it, and if not by the chips that it gave up.

It is given the hand as it stood before the decision, so the result cannot sway it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from engine.coach.hint import WELL_AHEAD, Hint, Study, is_bluff, study
from engine.odds.ranges import holding_index
from engine.players.habits import LEVELS, Habits
from engine.players.plans import can_be_balanced, plan
from engine.rules.hand import decisions
from engine.rules.settings import Difficulty
from engine.rules.state import WAGERS, Action, Kind
from engine.rules.views import SeatView
from engine.strategy.appraisal import Appraisal
from engine.strategy.evidence import is_shove, is_wild
from engine.strategy.menu import is_open_limp, size_in_pots, stake
from engine.strategy.reads import Read
from engine.strategy.showdowns import all_in_value

# A mistake costs more than these shares of the big blind and the pot, plus the error in the Hint's value.
_OF_BLIND, _OF_POT = 0.1, 0.12
_MOST_ERROR = 0.1  # In pots.
_DOUBTFUL = 0.5  # Of that margin.
SOMETIMES = 0.05  # Sound play takes an action at least this often, or else hardly ever.
_SAME_SIZE = 1.34  # A wager within this factor of the Hint's is the same play.
_ORDINARY = (0.2, 1.6)  # In pots. The values cannot tell these sizes apart well enough to fault one.


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"


class Fault(StrEnum):
    """The values are stored."""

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
    by_read: bool = False  # Whether it owes its frequency to how these opponents have played.

    @property
    def close(self) -> bool:
        return self.grade is Grade.FINE or (self.grade is Grade.BEST and self.hint.runner_up is not None)

    @property
    def better(self) -> Action | None:
        return self.hint.action if self.fault else None


def choices(view: SeatView) -> Iterator[tuple[int, SeatView, Action]]:
    """A seat's decisions, each with its step among everyone's and what the seat knew then."""
    for step, (before, action) in enumerate(decisions(view.hand)):
        if before.actor == view.seat:
            yield step, SeatView(before, view.seat, view.cards), action


def judge(view: SeatView, reads: Sequence[Read], action: Action) -> Verdict:
    return verdict_on(study(view, reads), action)


def verdict_on(studied: Study, action: Action) -> Verdict:
    spot, best = studied.as_read, studied.best
    bluff = is_bluff(spot, action)
    chips, error = value_of(spot, action)
    frequency = usual = _frequency(studied.among_strangers, action)
    if bluff and is_shove(spot.spot, action.to):
        # Reads come from ordinary bets, so they cannot vouch for how a huge one would be met.
        chips = min(chips, value_of(studied.among_strangers, action)[0])
    else:
        frequency = max(frequency, _frequency(studied.with_every_read, action))
    by_read = usual < SOMETIMES <= frequency
    cost, error = max(0, best.chips - chips), math.hypot(best.error, error)
    margin = _OF_BLIND * spot.spot.big_blind + _OF_POT * spot.spot.pot
    margin += min(best.error, _MOST_ERROR * spot.spot.pot)
    # A limp's value is that of a surprise, which it would not stay for someone who made it a habit.
    limps = action.kind is Kind.CALL and is_open_limp(spot.spot)
    hopeless = action.kind is Kind.CALL and spot.beats_nothing and spot.chance < spot.price / 2
    wild = bluff and frequency < SOMETIMES and is_wild(spot.spot, action.to)
    inexcusable = hopeless or wild or (action.kind is Kind.FOLD and not spot.price)

    marked_down = frequency < SOMETIMES and cost > _DOUBTFUL * margin
    if marked_down and not inexcusable and can_be_balanced(spot.view.hand):
        # The river can be solved and the turn's folds counted. That is slow, so it is left for appeals.
        balanced = plan(Habits(), LEVELS[Difficulty.HARD], spot.view.hand)[holding_index(spot.view.cards)]
        frequency = max(frequency, _frequency(spot.with_frequencies(balanced.tolist()), action))

    if inexcusable:
        grade = Grade.MISTAKE
    elif _same_play(spot, action, best.action):
        grade, cost = Grade.BEST, 0
    elif frequency >= SOMETIMES or (_is_ordinary(spot, action) and spot.chance >= WELL_AHEAD):
        grade, cost = Grade.FINE, min(cost, _DOUBTFUL * margin)
    elif limps and cost <= margin:
        grade = Grade.DOUBTFUL
    else:
        grade = (
            Grade.MISTAKE if cost > margin else Grade.DOUBTFUL if cost > _DOUBTFUL * margin else Grade.FINE
        )
    fault = _fault(spot, action, best.action) if grade in (Grade.DOUBTFUL, Grade.MISTAKE) else None
    return Verdict(studied.hint, action, grade, cost, error, frequency, bluff, hopeless, fault, by_read)


def value_of(spot: Appraisal, action: Action) -> tuple[float, float]:
    """With its error. A wager lies between the sizes that were valued, the least being a check or call."""
    if action.kind not in WAGERS:
        return (0, 0) if action.kind is Kind.FOLD else (spot.stay.chips, spot.stay.error)
    known = [spot.stay, *spot.wagers]
    sizes = [math.log1p(size_in_pots(spot.spot, option.action.to)) for option in known]
    size = math.log1p(size_in_pots(spot.spot, action.to))
    chips, errors = [option.chips for option in known], [option.error for option in known]
    if is_shove(spot.spot, action.to):
        # The strategy seldom bets this much, so its learned value is rough.
        chips[-1], errors[-1] = all_in_value(spot.view, spot.reads, known[-1].action)
    return float(np.interp(size, sizes, chips)), float(np.interp(size, sizes, errors))


def _frequency(spot: Appraisal, action: Action) -> float:
    if action.kind not in WAGERS:
        return spot.frequency(action.kind)
    # Of a hand that only ever goes all in, a small raise is not the like.
    ordinary = _is_ordinary(spot, action)
    return sum(
        option.frequency
        for option in spot.wagers
        if _same_play(spot, action, option.action) or (ordinary and _is_ordinary(spot, option.action))
    )


def _is_ordinary(spot: Appraisal, action: Action) -> bool:
    if action.kind not in WAGERS:
        return False
    size = size_in_pots(spot.spot, action.to)
    return size <= _ORDINARY[1] and (size >= _ORDINARY[0] or not spot.spot.street or spot.spot.limit)


def _same_play(spot: Appraisal, action: Action, other: Action) -> bool:
    if action.kind in WAGERS and other.kind in WAGERS:
        small, large = sorted(stake(spot.spot, each.to) for each in (action, other))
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
