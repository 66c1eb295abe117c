"""Advises the player to act, and says what the advice rests on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from engine.appraisal.appraisal import FULL_EFFORT, Appraisal, Option, appraise, may_be_solved, solved
from engine.appraisal.values import Source
from engine.coach.choosing import advisable, advised, is_in_doubt
from engine.coach.makeup import Makeup, makeup_of
from engine.odds.equity import Effort
from engine.odds.ranges import Range
from engine.rules.state import CALL, FOLD, Action
from engine.rules.views import SeatView
from engine.strategy.evidence import TRAITS, faces_a_shove
from engine.strategy.menu import SMALL, STAYS
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read, Trait, leanings_of

_SHOWS = 0.05  # With betting to come, the chance must be this far above the price.
_OFTEN = 0.3  # Sound play takes a runner-up at least this often, unless calculation finds it close.


class Tell(NamedTuple):
    """Names the read that changed the advice."""

    seat: int
    trait: Trait
    often: bool  # Whether they do it more than sound play, or else less.
    otherwise: Action  # The advice among strangers.


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    against: tuple[int, ...]
    chance: float
    price: float
    # The share of the pot that a call wins back, later bets counted: less than `chance` for a hand that
    # will be pushed out, and more for one that will be paid.
    returns: float
    seat_plays: float | None  # At a first turn: the share of all hands that sound play pays or raises with.
    runner_up: Action | None  # Another kind of play that is about as good, bluffs aside.
    tell: Tell | None
    by_chips: Action | None = None  # The advice if only chips counted, where the prizes changed it.
    makeup: Makeup | None = None  # Of the chief rival's range, once they have chosen to play.


@dataclass(frozen=True, slots=True)
class Study:
    hint: Hint
    best: Option
    appraisal: Appraisal

    @property
    def rivals_range(self) -> Range | None:
        """Returns the range that the Hint's `makeup` describes."""
        return self.appraisal.count.range_of(self.hint.makeup.seat) if self.hint.makeup else None


def hint(view: SeatView, reads: Sequence[Read], effort: Effort = FULL_EFFORT) -> Hint:
    return study(view, reads, effort).hint


def study(view: SeatView, reads: Sequence[Read], effort: Effort = FULL_EFFORT) -> Study:
    reads = established(view, reads)
    spot = appraise(view, reads, effort)
    unsolved = advised(spot).action
    tell = _tell(spot, unsolved, effort) if any(read.beliefs for read in reads) else None
    needed = spot.price + _SHOWS * (spot.stay.value.source is Source.LEARNED)
    if tell and tell.otherwise == FOLD and unsolved == CALL and spot.chance < needed:
        # A read must show in the counted chance before it turns a fold into a call.
        return study(view, [Read()] * len(reads), effort)
    by_chips = (
        advised(appraise(replace(view, prizes=None), reads, effort)).action if view.prizes else unsolved
    )
    if may_be_solved(spot) and is_in_doubt(spot):
        spot = solved(spot)
    best = advised(spot)
    advice = Hint(
        best.action,
        spot.against,
        spot.chance,
        spot.price,
        max(0, spot.spot.to_call + spot.stay.value.chips) / (spot.spot.pot + spot.spot.to_call),
        _seat_plays(view, spot),
        _runner_up(spot, best),
        tell if best.action.kind is unsolved.kind else None,
        by_chips if by_chips.kind is not unsolved.kind else None,
        _makeup(spot),
    )
    return Study(advice, best, spot)


def established(view: SeatView, reads: Sequence[Read]) -> list[Read]:
    """Reduces the reads to established habits.

    The coach goes by the rivals' established habits, and by nothing else that the reads hold.
    """
    return [read.established() if seat in view.rivals else Read() for seat, read in enumerate(reads)]


def _runner_up(spot: Appraisal, best: Option) -> Action | None:
    others = [
        option
        for option in advisable(spot)
        if option.action.kind is not best.action.kind and spot.frequency(option.action.kind) >= _OFTEN
    ]
    return max(others, key=lambda option: option.frequency).action if others else None


def _seat_plays(view: SeatView, spot: Appraisal) -> float | None:
    if view.hand.board or spot.spot.invested or faces_a_shove(spot.spot) or view.prizes:
        return None
    frequencies = decision_in(view.hand).for_every_holding().frequencies
    return float(frequencies[:, STAYS if spot.price else SMALL :].sum(axis=1).mean())


def _makeup(spot: Appraisal) -> Makeup | None:
    hand, chief = spot.view.hand, decision_in(spot.view.hand).chief
    if not hand.board and not spot.spot.wagers:
        return None
    return makeup_of(chief, spot.count.range_of(chief), hand.board)


def _tell(spot: Appraisal, action: Action, effort: Effort) -> Tell | None:
    """Finds the habit that does most to rule out the advice against a stranger, if the reads rule it out."""
    view, leanings = spot.view, leanings_of(spot.reads)
    strangers = [Read()] * len(spot.reads)
    otherwise = advised(appraise(view, strangers, effort)).action
    if any(option.action.kind is otherwise.kind for option in advisable(spot)):
        return None

    def gain(habit: tuple[int, Trait]) -> float:
        seat, trait = habit
        alone = [*strangers[:seat], Read({trait: spot.reads[seat].belief(trait)}), *strangers[seat + 1 :]]
        appraisal = appraise(view, alone, effort)
        return appraisal.value_of(action).chips - appraisal.value_of(otherwise).chips

    habits = [(seat, trait) for seat, read in enumerate(spot.reads) for trait in read.habits]
    seat, trait = max(habits, key=gain)
    return Tell(seat, trait, bool(np.sign(leanings[seat, TRAITS.index(trait)]) > 0), otherwise)
