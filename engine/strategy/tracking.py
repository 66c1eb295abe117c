"""Follows each player's likely hands through the betting, from public facts alone.

A player who does something a third of the time is taken to do it with roughly the best third of
what they may hold. The edge is soft and some of it is bluff, so no holding is ever ruled out.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from engine.odds.evaluator import Ints
from engine.odds.ranges import ANY_HAND, Floats, Range
from engine.rules.betting import Legal, legal_actions
from engine.rules.hand import decisions
from engine.rules.state import WAGERS, Action, Hand, Kind
from engine.strategy.norms import Norm, bettors, norm_for, size_in_pots
from engine.strategy.reads import SHIFTS, Belief, Read, Trait
from engine.strategy.texture import texture_of

_STEP, _REACH = 0.05, 300  # Log-odds are counted in steps, up to this many either way.
_SHARPNESS = 2.5
_CURVES = 1 / (1 + np.exp(-_SHARPNESS * (np.arange(-_REACH, _REACH) * _STEP + np.array(SHIFTS)[:, None])))
_FLOATS = 0.04  # The share of calls that are made whatever the cards.


@dataclass(frozen=True, slots=True)
class Habit:
    """What one player is likely to do in one spot. `places` are those of their holdings, from `places_in`."""

    read: Read
    norm: Norm
    legal: Legal

    @property
    def wager_rate(self) -> float:
        return self.read.rate(self.norm.wager_trait, self.norm.wagers) if self.legal.wager else 0

    def wager_kind(self, size: float) -> tuple[Trait, float]:
        """The trait that a wager of this size shows, and its usual rate."""
        if size > self.norm.shove_above:
            return Trait.SHOVES, self.norm.shoves(size)
        return self.norm.wager_trait, self.norm.wagers

    def wagers(self, places: Ints, size: float = 0) -> Floats:
        if self.legal.wager is None:
            return np.zeros(places.shape)
        return self._chances(*self.wager_kind(size), self.norm.bluffs, places)

    def stays(self, places: Ints) -> Floats:
        """The chance of a check or call, given that they do not wager."""
        if not self.legal.to_call:
            return np.ones(places.shape)
        return self._chances(self.norm.stay_trait, self.norm.stays, _FLOATS, places)

    def _chances(self, trait: Trait, usual: float, blind: float, places: Ints) -> Floats:
        edge = _REACH + round(math.log(usual / (1 - usual)) / _STEP)
        by_strength = _curve(self.read.belief(trait)).take(edge - places, mode="clip")
        return (1 - blind) * by_strength + blind * self.read.rate(trait, usual)


@lru_cache(maxsize=256)
def _curve(belief: Belief) -> Floats:
    curve: Floats = np.array(belief) @ _CURVES / sum(belief)
    return curve


def places_in(weights: Range, hand: Hand) -> Ints:
    """Where each holding stands in a range, as the log-odds that the player holds a better one."""
    texture = texture_of(hand.board)
    mass = np.bincount(texture.levels, weights * texture.possible)
    better = (mass.cumsum() - mass / 2) / mass.sum()
    places: Ints = (np.log((better + 1e-3) / (1.001 - better)) / _STEP).astype(np.int64)
    return places.take(texture.levels)


def habit_of(hand: Hand, seat: int, read: Read, ranges: Sequence[Range]) -> Habit:
    legal = legal_actions(hand if hand.actor == seat else replace(hand, actor=seat))
    raisers = [] if hand.board else bettors(hand, hand.street)
    width = max(0.03, ranges[raisers[-1]].sum() / len(ANY_HAND)) if raisers else 1
    return Habit(read, norm_for(hand, seat, legal, ranges[seat], width), legal)


def narrowed(hand: Hand, action: Action, habit: Habit, weights: Range) -> Range:
    """The actor's range once they have done this. Its mean is how likely their play so far was."""
    assert hand.actor is not None
    places = places_in(weights, hand)
    if action.kind in WAGERS:
        chances = habit.wagers(places, size_in_pots(hand, hand.actor, action.to))
    else:
        chances = (1 - habit.wagers(places)) * habit.stays(places)
    return np.maximum(weights * chances, 1e-15)


def likely_hands(hand: Hand, reads: Sequence[Read]) -> list[Range]:
    """A range for each seat. Those of seats that have folded are not kept up."""
    ranges = [ANY_HAND] * len(hand.seats)
    for _ in _follow(hand, reads, ranges, folds=False):
        pass
    return ranges


def learn(reads: Sequence[Read], hand: Hand) -> list[Read]:
    """Each seat's read after a finished hand."""
    learned = list(reads)
    for before, action, habit in _follow(hand, reads, [ANY_HAND] * len(reads), folds=True):
        seat, norm, legal = before.actor, habit.norm, habit.legal
        assert seat is not None
        read, wagered = learned[seat], action.kind in WAGERS
        if legal.to_call:
            read = read.after(norm.stay_trait, norm.stays, did=action.kind is not Kind.FOLD)
        if legal.wager:
            read = read.after(norm.wager_trait, norm.wagers, did=wagered)
            size = size_in_pots(before, seat, action.to) if wagered else 0
            if (most := size_in_pots(before, seat, legal.most)) > norm.shove_above:
                shoved = size > norm.shove_above
                read = read.after(Trait.SHOVES, norm.shoves(size if shoved else most), did=shoved)
        learned[seat] = read
    return learned


def _follow(
    hand: Hand, reads: Sequence[Read], ranges: list[Range], *, folds: bool
) -> Iterator[tuple[Hand, Action, Habit]]:
    """Each decision so far, narrowing `ranges` in place as it goes."""
    for before, action in decisions(hand):
        seat = before.actor
        assert seat is not None
        if folds or action.kind is not Kind.FOLD:
            habit = habit_of(before, seat, reads[seat], ranges)
            yield before, action, habit
            if action.kind is not Kind.FOLD:
                ranges[seat] = narrowed(before, action, habit, ranges[seat])
