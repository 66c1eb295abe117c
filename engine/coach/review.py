"""Grades a decision by the chips that it gave up against the Hint's choice.

It is given the hand as it stood before the decision, so the result cannot sway it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.rules.hand import decisions
from engine.rules.state import WAGERS, Action, Kind
from engine.rules.views import SeatView
from engine.strategy.hint import Hint, hint
from engine.strategy.norms import bettors, effective_stack, size_in_pots
from engine.strategy.options import is_short
from engine.strategy.reads import Read
from engine.strategy.values import Value

# A mistake costs more than the estimates are likely to be off by: these shares of the big blind, the pot,
# the chips put in, and any bet that the Hint preferred, whose worth rests on a guess at the replies.
_OF_BLIND, _OF_POT, _OF_STAKE, _OF_MISSED_BET = 0.3, 0.15, 0.02, 0.17
_DOUBTFUL, _CLOSE = 0.5, 0.25  # Shares of that margin.
_SAME_SIZE = 1.34  # A wager within this factor of the Hint's is the same play.
_ORDINARY = (0.4, 1.5)  # In pots. The estimates cannot tell these sizes apart well enough to fault one.
WELL_AHEAD = 0.75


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
    played: Value
    grade: Grade
    cost: float  # In chips, on average.
    fault: Fault | None = None  # For a decision that is doubtful or a mistake.

    @property
    def close(self) -> bool:
        return self.grade is Grade.FINE or (self.grade is Grade.BEST and runner_up(self.hint) is not None)

    @property
    def better(self) -> Action | None:
        return self.hint.action if self.fault else None


def choices(view: SeatView) -> Iterator[tuple[int, SeatView, Action]]:
    """A seat's decisions, each with its step among everyone's and what the seat knew then."""
    for step, (before, action) in enumerate(decisions(view.hand)):
        if before.actor == view.seat:
            yield step, SeatView(before, view.seat, view.cards), action


def judge(view: SeatView, reads: Sequence[Read], action: Action) -> Verdict:
    advice = hint(view, reads)
    played = advice.spot.value(action)
    cost, margin = _cost(advice, played), _margin(advice, action)
    if action.kind is Kind.FOLD and not advice.spot.legal.to_call:
        return Verdict(advice, played, Grade.MISTAKE, cost, Fault.FREE_FOLD)
    if _ordinary_wager(advice, action):
        cost = min(cost, _DOUBTFUL * margin)
    if cost <= _DOUBTFUL * margin:
        return Verdict(advice, played, Grade.BEST if _same_play(advice, action) else Grade.FINE, cost)
    grade = Grade.MISTAKE if cost > margin else Grade.DOUBTFUL
    return Verdict(advice, played, grade, cost, _fault(advice, action))


def runner_up(advice: Hint) -> Action | None:
    """Another kind of play that is nearly as good as the Hint's, bluffs aside."""
    others = [
        value
        for value in advice.values
        if value.action.kind is not advice.action.kind and not advice.spot.is_bluff(value.action)
    ]
    second = max(others, key=lambda value: value.worth, default=None)
    if second and advice.best.worth - second.worth <= _CLOSE * _margin(advice, second.action):
        return second.action
    return None


def _cost(advice: Hint, played: Value) -> float:
    """The Hint passes up some thin gambles with reckless players. Taking one loses no chips."""
    return max(0, min(advice.best.chips - played.chips, advice.best.worth - played.worth))


def _stake(advice: Hint, action: Action) -> int:
    hand, seat = advice.spot.hand, advice.spot.view.seat
    if action.kind in WAGERS:
        return min(action.to, effective_stack(hand, seat)) - hand.seats[seat].bet
    return advice.spot.legal.to_call if action.kind is Kind.CALL else 0


def _margin(advice: Hint, action: Action) -> float:
    hand = advice.spot.hand
    # Chips that the player could not win are no part of their pot.
    most = hand.seats[advice.spot.view.seat].paid + hand.seats[advice.spot.view.seat].stack
    pot = hand.dead + sum(min(seat.paid, most) for seat in hand.seats)
    missed = _stake(advice, advice.action) if advice.action.kind in WAGERS else 0
    return (
        _OF_BLIND * hand.setup.stakes.big_blind
        + _OF_POT * pot
        + _OF_STAKE * _stake(advice, action)
        + _OF_MISSED_BET * missed
    )


def _ordinary_wager(advice: Hint, action: Action) -> bool:
    """One of a usual size, with a hand that is worth one."""
    spot = advice.spot
    if action.kind not in WAGERS or (is_short(spot.hand) and not spot.hand.board):
        return False
    worth_one = advice.action.kind in WAGERS or (advice.chance > WELL_AHEAD and not spot.legal.to_call)
    return worth_one and _ORDINARY[0] <= size_in_pots(spot.hand, spot.view.seat, action.to) <= _ORDINARY[1]


def _same_play(advice: Hint, action: Action) -> bool:
    if action.kind in WAGERS and advice.action.kind in WAGERS:
        small, large = sorted(_stake(advice, each) for each in (action, advice.action))
        return large <= _SAME_SIZE * small
    return action == advice.action


def _fault(advice: Hint, action: Action) -> Fault:
    hand, better = advice.spot.hand, advice.action
    if action.kind is Kind.FOLD:
        return Fault.TIMID_FOLD
    if better.kind in WAGERS:
        if action.kind not in WAGERS:
            return Fault.MISSED_BET
        return Fault.TOO_LARGE if action.to > better.to else Fault.TOO_SMALL
    if better.kind is Kind.FOLD and not hand.board:
        if action.kind is Kind.CALL and bettors(hand, hand.street):
            return Fault.LOOSE_CALL
        return Fault.WEAK_START
    if action.kind is Kind.CALL:
        return Fault.LOOSE_CALL
    return Fault.BAD_BLUFF if advice.spot.is_bluff(action) else Fault.OVERPLAY
