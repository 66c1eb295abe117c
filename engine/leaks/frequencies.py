"""Counts how often a player makes five common plays, beside sound play with the same cards in the same spots.

So a run of good or bad cards, or a table that keeps raising, moves both figures alike.
"""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum
from operator import add
from typing import NamedTuple

from engine.appraisal.appraisal import QUICK_EFFORT, appraise, is_countable
from engine.coach.hint import established
from engine.players.sound_play import sound_play
from engine.rules.state import CALL, FOLD, WAGERS, Action, Kind, Setup, Street
from engine.rules.views import SeatView
from engine.strategy.menu import FOLDS, SMALL, STAYS
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read

_FULL_RING = 8  # From this many seats, two of them are in middle position.
# A gap stands out when it is this large a share or a factor of two, and this many standard errors.
_WORTH_A_WORD, _BEYOND_CHANCE = 0.08, 3


class Position(StrEnum):
    """Names a seat, in the order of play before the flop."""

    EARLY = "early"
    MIDDLE = "middle"
    CUTOFF = "cutoff"
    BUTTON = "button"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"


class Play(StrEnum):
    """Names what is counted."""

    ENTER = "enter"  # Call or raise, at the first turn of a hand.
    RAISE = "raise"  # At that turn too.
    RERAISE = "re-raise"  # Facing one raise before the flop.
    BET_FLOP = "bet flop"  # When nobody has bet it yet.
    FOLD_FLOP = "fold flop"  # Facing its first bet.


class Frequency(NamedTuple):
    chances: int = 0
    times: int = 0
    expected: float = 0  # How many times sound play would have, on average,
    variance: float = 0  # and the variance of that count.

    def plus(self, other: "Frequency") -> "Frequency":
        return Frequency(*map(add, self, other))

    @property
    def own(self) -> float:
        return self.times / self.chances

    @property
    def sound(self) -> float:
        return self.expected / self.chances

    @property
    def stands_out(self) -> bool:
        """Returns whether the gap from sound play is large, and more than chance would give."""
        by_chance = _BEYOND_CHANCE * math.sqrt(self.variance + 1 / 2)
        large = min(_WORTH_A_WORD * self.chances, max(self.times, self.expected) / 2)
        return abs(self.times - self.expected) > max(large, by_chance)


def position_of(setup: Setup, seat: int) -> Position:
    """Returns a seat's position. Between two players, the small blind is the button."""
    seats = len(setup.stacks)
    before_the_button = seats - 1 - seat
    if seat == setup.big_blind_seat:
        return Position.BIG_BLIND
    if not before_the_button:
        return Position.BUTTON
    if seat == setup.small_blind_seat:
        return Position.SMALL_BLIND
    if before_the_button == 1:
        return Position.CUTOFF
    return Position.MIDDLE if before_the_button <= 2 + (seats >= _FULL_RING) else Position.EARLY


def plays_in(view: SeatView, reads: Sequence[Read], action: Action) -> Iterator[tuple[Play, Frequency]]:
    """Yields each play that one decision was a chance for."""
    if view.hand.street > Street.FLOP:
        return
    spot = decision_in(view.hand).spot
    folds, stays, wagers = _sound_mix(view, established(view, reads))
    wagered = action.kind in WAGERS
    if spot.street:
        if not spot.wagers and spot.most:
            yield Play.BET_FLOP, _once(wagers, did=wagered)
        elif spot.wagers == 1:
            yield Play.FOLD_FLOP, _once(folds, did=action == FOLD)
        return
    if not spot.invested:
        yield Play.ENTER, _once(wagers + stays * bool(spot.to_call), did=wagered or action.kind is Kind.CALL)
        yield Play.RAISE, _once(wagers, did=wagered)
    if spot.wagers == 1 and spot.most:
        yield Play.RERAISE, _once(wagers, did=wagered)


def _once(chance: float, *, did: bool) -> Frequency:
    return Frequency(1, int(did), chance, max(0, chance * (1 - chance)))


def _sound_mix(view: SeatView, reads: Sequence[Read]) -> tuple[float, float, float]:
    """Returns how often sound play folds, checks or calls, and wagers.

    A call that ends the betting is counted, as the coach counts it. Otherwise starting hands are played as
    among strangers, since a fold is marked down by no other standard.
    """
    decision = decision_in(view.hand)
    if decision.spot.to_call and is_countable(view, CALL):
        mix = sound_play(appraise(view, reads, QUICK_EFFORT)).frequencies[0]
    else:
        mix = decision.outlook(view.cards, reads if view.hand.board else [Read()] * len(reads)).frequencies
    return float(mix[FOLDS]), float(mix[STAYS]), float(mix[SMALL:].sum())
