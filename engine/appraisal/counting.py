"""Counts what an action is worth against the rivals' ranges, where little or no betting can follow it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.random import default_rng

from engine.appraisal.prizes import PrizeValues
from engine.appraisal.values import Source, Value
from engine.odds.equity import Effort, Showdowns, pot_shares, showdowns
from engine.odds.ranges import Floats, Range, without
from engine.rules.betting import legal_actions
from engine.rules.hand import act
from engine.rules.pots import cut_pots
from engine.rules.state import CALL, FOLD, WAGERS, Action, Hand
from engine.rules.views import SeatView
from engine.strategy.evidence import is_huge
from engine.strategy.huge_wagers import calling
from engine.strategy.menu import LARGEST_BET, size_in_pots
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read, Trait
from engine.strategy.tracking import likely_hands, loosened, staying

_WHEN_CALLED = Effort(error=0.01, most_deals=2500, exact_up_to=1100)
# Nobody knows how a huge wager will be met, and a habit of it would soon be met in the way that hurts it.
# So it is worth the less of two answers: fewer calls than sound play makes, and more, by up to these factors.
_FEWEST_ANSWERS, _MOST_ANSWERS = 0.5, 3.0
_FEWEST_CALLS = 0.8  # Of those of sound play. The strategy can lay down a good hand, but people seldom do.
_GUESSED_CALLS = 0.07  # The chance of a call is off by this much of its standard deviation.
_CALLING = {Trait.CALLS, Trait.STICKS}

_Ending = tuple[float, Hand, Mapping[int, Range]]  # Its chance, and the ranges that reach it.


class Count:
    """Values actions by counting showdowns. Its seeds are fixed, so asking twice gives one answer."""

    def __init__(
        self, view: SeatView, reads: Sequence[Read], effort: Effort, ranges: Mapping[int, Range] | None = None
    ) -> None:
        """`ranges` stand in for those that tracking would give."""
        self._view, self._reads, self._effort = view, reads, effort
        self._ranges = dict(ranges or {})
        self._dealt: dict[tuple[int, ...], Showdowns] = {}
        self._when_called: dict[Action, float] = {}

    def range_of(self, seat: int) -> Range:
        """Returns a seat's range, without the holdings that the board and the player's own cards rule out."""
        if seat not in self._ranges:
            hand = self._view.hand
            likely = likely_hands(hand, self._reads, [seat])[seat]
            self._ranges[seat] = without(likely, self._view.cards + hand.board)
        return self._ranges[seat]

    def deals(self, against: tuple[int, ...]) -> Showdowns:
        if against not in self._dealt:
            self._dealt[against] = self._deal([self.range_of(seat) for seat in against], self._effort)
        return self._dealt[against]

    def value_of(self, action: Action) -> Value:
        """Values an action.

        Each rival in turn folds or calls, and once one has called the rest fold. Nothing more is bet.
        """
        spot = decision_in(self._view.hand).spot
        if action.kind in WAGERS and is_huge(spot, action.to):
            spread = size_in_pots(spot, action.to) / LARGEST_BET
            answers = max(1 / spread, _FEWEST_ANSWERS), min(spread, _MOST_ANSWERS)
            values = (self._value(self._endings(action, eagerness), 0) for eagerness in answers)
            return min(values, key=lambda value: value.chips)
        return self._value(self._endings(action), _GUESSED_CALLS)

    def chance_when_called(self, wager: Action) -> float:
        """Returns the share of a showdown with the first rival who calls."""
        if wager not in self._when_called:
            *called, _ = self._endings(wager)
            chances = [chance for chance, _, _ in called]
            shares = [self._deal(list(caller.values()), _WHEN_CALLED).equity.share for _, _, caller in called]
            self._when_called[wager] = float(np.average(shares, weights=chances))
        return self._when_called[wager]

    def _endings(self, action: Action, eagerness: float | None = None) -> Iterator[_Ending]:
        """Yields the ways that an action can end, and last the one in which nobody calls.

        With no `eagerness`, the rivals follow the strategy.
        """
        view, uncalled = self._view, 1.0
        hand, size = act(view.hand, view.seat, action), size_in_pots(decision_in(view.hand).spot, action.to)
        able = sum(hand.seats[seat].stack > 0 for seat in view.rivals)
        while (rival := hand.actor) is not None and legal_actions(hand).to_call:
            weights, read = self.range_of(rival), self._reads[rival]
            if eagerness:
                calls = calling(hand.board, weights, read, size, able, eagerness)
            else:
                calls = staying(hand, read, weights)
                if hand.board and size and _CALLING.isdisjoint(read.habits):
                    calls = np.maximum(calls, calling(hand.board, weights, Read(), size, able, _FEWEST_CALLS))
            called, chance = act(hand, rival, CALL), float(np.average(calls, weights=weights))
            while called.actor is not None:
                called = act(called, called.actor, legal_actions(called).check_or_fold)
            yield uncalled * chance, called, {rival: weights * calls}
            hand, uncalled = act(hand, rival, FOLD), uncalled * (1 - chance)
        yield uncalled, hand, {}

    def _value(self, endings: Iterator[_Ending], doubt: float) -> Value:
        weighted = [(chance, *self._at_the_showdown(hand, ranges)[1:]) for chance, hand, ranges in endings]
        chances, chips, noises, swings = np.array(weighted).T
        mean = chances @ chips
        guess = doubt * math.sqrt(chances @ (chips - mean) ** 2)
        return Value(
            Source.COUNTED, float(mean), math.hypot(guess, *(chances * noises)), float(chances @ swings)
        )

    def _at_the_showdown(self, ending: Hand, narrowed: Mapping[int, Range]) -> Value:
        view = self._view
        paid = view.hand.seats[view.seat].stack - ending.seats[view.seat].stack
        if not (against := tuple(seat for seat in ending.live if seat != view.seat)):
            return Value(Source.COUNTED, self._prizes.gain(ending, {}) if self._prizes else ending.pot - paid)
        ranges = [narrowed[seat] if seat in narrowed else self.range_of(seat) for seat in against]
        deals = self._deal(ranges, _WHEN_CALLED) if narrowed else self.deals(against)
        if self._prizes:
            gains = self._prizes.gains(ending, against, deals)
        else:
            gains = _winnings(ending, view.seat, against, deals) - paid
        tilts = [
            loosened(weights, ending.board)[held]
            for weights, held in zip(ranges, deals.holdings, strict=True)
        ]
        tilt = np.prod(tilts, axis=0)
        chips, loose, tight = (
            np.average(gains, weights=deals.weights * each) for each in (1, tilt, 1 / tilt)
        )
        return Value(Source.COUNTED, chips, deals.equity.error * ending.pot, (loose - tight) / 2)

    def _deal(self, ranges: Sequence[Range], effort: Effort) -> Showdowns:
        return showdowns(self._view.cards, self._view.hand.board, ranges, effort, default_rng(0))

    @cached_property
    def _prizes(self) -> PrizeValues | None:
        return PrizeValues(self._view, self._view.prizes) if self._view.prizes else None


def _winnings(hand: Hand, seat: int, against: Sequence[int], deals: Showdowns) -> Floats:
    """Returns what a seat takes in each deal, pot by pot. `deals` has a row for each of `against`."""
    won = np.zeros(len(deals.weights))
    for pot in cut_pots(hand):
        if seat in pot.seats:
            edges = deals.edges[[row for row, rival in enumerate(against) if rival in pot.seats]]
            # Against one rival, an edge may be an average over many boards.
            won += pot.chips * (
                pot_shares(edges) if len(edges) > 1 else (1 + edges[0]) / 2 if len(edges) else 1
            )
    return won
