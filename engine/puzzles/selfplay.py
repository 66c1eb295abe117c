"""The strategy plays itself, each seat holding its whole range, so one decision stands for many spots."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.cards import DECK
from engine.odds.ranges import ANY_HAND, Range, without
from engine.puzzles.puzzle import BIG_BLIND, new_hand
from engine.puzzles.themes import Scope
from engine.rules.hand import act, cards_due, deal_board
from engine.rules.state import Hand
from engine.strategy.menu import FOLDS, SMALL
from engine.strategy.policy import Decision, Outlook

_UNEVEN = 0.8, 1.25  # Stacks, as parts of the table's depth.
_USUAL = 0.1  # Nobody in a story does what sound play does less often than this with their cards,
_USUAL_LINE = 0.03  # or what it does with less than this share of their range.
_RUN_OUTS = 3  # Of a street that is looked at, since the way to it is most of the work.
_EAGER = 4  # How much likelier a wager is made, where the theme needs one.


class Sighting(NamedTuple):
    decision: Decision
    outlook: Outlook  # For every holding, among strangers.
    held: Range  # How likely the player to act is to have come this far with each.


def sightings(scope: Scope, rng: Generator) -> Iterator[Sighting]:
    """Yields the decisions that fit a theme, from hand after hand without end."""
    while True:
        seats, depth = int(rng.choice(scope.seats)), int(rng.choice(scope.depths))
        small_blinds = np.rint(2 * depth * rng.uniform(*_UNEVEN, seats)).astype(int)
        hand = new_hand(tuple((small_blinds * BIG_BLIND // 2).tolist()))
        yield from _play_on(hand, dict.fromkeys(range(seats), ANY_HAND), scope, rng)


def _play_on(hand: Hand, ranges: dict[int, Range], scope: Scope, rng: Generator) -> Iterator[Sighting]:
    looked_at, met = hand.street in scope.streets, []
    while hand.actor is not None:
        # Not `decision_in`, whose cache is for the tables.
        decision = Decision(hand)
        sighting = Sighting(decision, decision.for_every_holding(), without(ranges[hand.actor], hand.board))
        if looked_at and scope.fits(decision.spot):
            met.append(sighting)
        habits = sighting.outlook.frequencies * (sighting.outlook.frequencies >= _USUAL)
        chances = sighting.held @ habits
        chances *= chances >= _USUAL_LINE * chances.sum()
        chances[FOLDS] *= len(hand.live) > 2
        chances[SMALL:] *= _EAGER if looked_at and decision.spot.wagers < scope.wagers else 1
        if not chances.any():
            break
        choice = int(rng.choice(len(chances), p=chances / chances.sum()))
        ranges = ranges | {decision.seat: sighting.held * habits[:, choice]}
        hand = act(hand, decision.seat, decision.action(choice))
    # In any order, or the first seat to act would have most of the puzzles.
    yield from (met[index] for index in rng.permutation(len(met)))
    if hand.actor is None and not hand.betting_over and hand.street < max(scope.streets):
        unseen = [card for card in DECK if card not in hand.board]
        for _ in range(_RUN_OUTS if hand.street + 1 == max(scope.streets) else 1):
            cards = tuple(rng.choice(unseen, cards_due(hand), replace=False).tolist())
            yield from _play_on(deal_board(hand, cards), ranges, scope, rng)
