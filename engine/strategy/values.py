"""What each action is worth in chips, counted from folding now.

One set of simulated deals serves every action. In each deal the other players fold, call or raise
with the chance that their holding and their read give them. Later streets are not played out:
`_later` stands in for them.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.odds.equity import Effort, showdowns
from engine.odds.ranges import Floats, holding_index
from engine.rules.betting import legal_actions
from engine.rules.hand import act
from engine.rules.state import WAGERS, Action, Hand, Kind, Street
from engine.rules.views import SeatView
from engine.strategy.norms import bettors, effective_stack, size_in_pots, yet_to_act
from engine.strategy.reads import Read, Trait
from engine.strategy.texture import texture_of
from engine.strategy.tracking import Habit, habit_of, likely_hands, narrowed, places_in

# How much betting is still to come after each street, in pots.
TO_COME = {Street.PREFLOP: 1.5, Street.FLOP: 1.0, Street.TURN: 0.6, Street.RIVER: 0.0}
WILD_TO_COME = 1.5  # It is this much more again against someone who always bets.
# Shares of that betting, for acting last, for having made the last bet, and for each out.
POSITION, LEAD, OUT = 0.025, 0.02, 0.008
# How much to shun a gamble with a shover, and with someone who will also pay off small bets.
CAUTION_SHOVER, CAUTION_LOOSE = 1.0, 2.2
SURVIVAL = 0.04  # The extra equity that full caution wants for putting in a whole stack.


@dataclass(frozen=True, slots=True)
class Value:
    action: Action
    chips: float  # Expected.
    risk: float = 0  # The chips worth giving up to avoid the gamble in it.
    folds: float = 0  # The chance that everyone else folds.

    @property
    def worth(self) -> float:
        return self.chips - self.risk


class Appraisal:
    """The actor's position in one spot, worked out from their view and the reads alone."""

    def __init__(
        self, view: SeatView, reads: Sequence[Read], effort: Effort, rng: Generator, caution: float = 0
    ) -> None:
        """`caution` is a taste for lasting, which shuns big gambles even with sound players. 1 is much."""
        self.view, self.hand, self.reads, self.rivals = view, view.hand, reads, view.rivals
        self.legal = legal_actions(view.hand)
        self.ranges = likely_hands(view.hand, reads)
        deals = showdowns(view.cards, view.hand.board, [self.ranges[r] for r in self.rivals], effort, rng)
        self.equity = deals.equity
        self._weights = deals.weights / deals.weights.sum()
        self._beaten: Floats = (1 - deals.edges) / 2  # A row for each rival; a tie is half.
        self._tied = deals.edges == 0
        self._decisive = 1 - float(self._weights @ (deals.edges.min(axis=0) == 0))  # A split is no gamble.
        self._places = [
            places_in(self.ranges[rival], view.hand).take(holdings)
            for rival, holdings in zip(self.rivals, deals.holdings, strict=True)
        ]
        self.outs = float(texture_of(view.hand.board).outs[holding_index(view.cards)])

        self.wild = self._extreme(Trait.OPENS, Trait.BETS, Trait.SHOVES)
        self._to_come = TO_COME[view.hand.street] * (1 + WILD_TO_COME * self.wild)
        # Someone who gives chips away will do it again, so there is no need to gamble with them now.
        shover, loose = self._extreme(Trait.SHOVES), max(self.wild, self._extreme(Trait.ENTERS, Trait.CALLS))
        self._caution = CAUTION_SHOVER * shover + (1 - shover) * (caution + (CAUTION_LOOSE - caution) * loose)
        self._survival = SURVIVAL * caution * (1 - self.wild)

    @property
    def even_share(self) -> float:
        return 1 / (len(self.rivals) + 1)

    def is_bluff(self, action: Action) -> bool:
        return action.kind in WAGERS and bool(self.hand.board) and self.equity.share < self.even_share

    def value(self, action: Action) -> Value:
        if action.kind is Kind.FOLD:
            return Value(action, 0)
        me, after = self.view.seat, act(self.hand, self.view.seat, action)
        habits = self._replies(action, after)
        stays, raises = np.ones_like(self._beaten), np.zeros_like(self._beaten)
        for row, habit in habits.items():
            stays[row], raises[row] = habit.stays(self._places[row]), habit.wagers(self._places[row])

        unraised = self._weights * (1 - raises).prod(axis=0)
        uncalled = unraised * (1 - stays).prod(axis=0)
        quiet, folds = float(unraised.sum()), float(uncalled.sum())
        cost = after.seats[me].paid - self.hand.seats[me].paid
        chips, risk = self._showdown(after, stays, unraised) - cost, 0.0
        if (called := quiet - folds) > 1e-9:
            joining = stays @ unraised / called
            owed = [self._called_to(after, rival) - after.seats[rival].paid for rival in self.rivals]
            pot = after.pot + float(joining @ owed)
            share = float(unraised @ (1 - stays * self._beaten).prod(axis=0) - folds) / called
            playing = {r: float(chance) for r, chance in zip(self.rivals, joining, strict=True)}
            chips += called * self._later(after, after.seats[me].bet, pot, share, playing)
            risk += called * self._risk(min(cost, effective_stack(self.hand, me)), share)
        if quiet < 1 - 1e-9:
            gain, gamble = self._if_raised(after, habits, raises, self._weights - unraised, cost)
            chips, risk = chips + (1 - quiet) * gain, risk + (1 - quiet) * gamble
        return Value(action, chips, risk, folds)

    def _extreme(self, *traits: Trait) -> float:
        return max(self.reads[rival].extreme(trait) for rival in self.rivals for trait in traits)

    def _replies(self, action: Action, after: Hand) -> dict[int, Habit]:
        """By row, the rivals who get a turn after this action."""
        if after.actor is None:
            return {}
        me, ranges = self.view.seat, list(self.ranges)
        if action.kind in WAGERS and not after.board:  # They have a read on us too.
            ranges[me] = narrowed(
                self.hand, action, habit_of(self.hand, me, self.reads[me], ranges), ranges[me]
            )
        return {
            self.rivals.index(r): habit_of(after, r, self.reads[r], ranges) for r in yet_to_act(after, me)
        }

    @staticmethod
    def _called_to(after: Hand, rival: int) -> int:
        """What a rival will have paid in the hand if they stay."""
        seat = after.seats[rival]
        return seat.paid + (0 if after.actor is None else min(seat.stack, after.round.to_match - seat.bet))

    def _showdown(self, after: Hand, stays: Floats, weights: Floats) -> float:
        """The chips won if nobody raises and no more is bet, pot by pot."""
        mine, won, floor = after.seats[self.view.seat].paid, 0.0, 0
        totals = np.array([min(mine, self._called_to(after, rival)) for rival in self.rivals])
        paid = np.array([after.seats[rival].paid for rival in self.rivals])
        passed = np.maximum(1 - stays * self._beaten, 1e-12)  # They fold, or stay and lose.
        pays = stays * (1 - self._beaten) / passed
        for level in sorted({*totals.tolist(), mine}):
            chips = sum(min(max(seat.paid, floor), level) - floor for seat in after.seats)
            chips += 0 if floor else after.dead
            calls = (np.minimum(totals, level) - np.maximum(paid, floor)).clip(0)
            shares = passed[totals >= level].prod(axis=0)
            if len(self.rivals) > 1:  # Two ties leave a third of the pot, not a half of a half.
                ties = np.maximum((totals >= level) @ (stays * self._tied), 1)
                shares *= 2**ties / (1 + ties)
            won += float(weights @ (shares * (chips + calls @ pays)))
            floor = level
        return won

    def _if_raised(
        self, after: Hand, habits: dict[int, Habit], raises: Floats, weights: Floats, cost: int
    ) -> tuple[float, float]:
        """The chips won back and the risk, for the better of calling and folding, if the rest fold."""
        row = int((raises @ weights).argmax())
        me, rival, habit = self.view.seat, self.rivals[row], habits[row]
        most = size_in_pots(after, rival, habit.legal.most)
        to_match, bet = after.round.to_match, after.seats[rival].bet
        to = to_match + round((after.pot + to_match - bet) * (0.9 if to_match else 0.7))
        if most > habit.norm.shove_above and habit.read.rate(*habit.wager_kind(most)) > habit.wager_rate / 2:
            to = habit.legal.most
        to = min(habit.legal.nearest_wager(to).to, after.seats[me].bet + after.seats[me].stack)

        wins = (raises * (1 - self._beaten)).sum(axis=0) / np.maximum(raises.sum(axis=0), 1e-12)
        for other, seat in enumerate(self.rivals):
            if after.seats[seat].all_in:
                wins = wins * (1 - self._beaten[other])
        share, more = float(weights @ wins / weights.sum()), to - after.seats[me].bet
        pot = after.pot + more + max(0, to - bet)
        gain = share * pot + self._later(after, to, pot, share, {rival: 1}) - more
        gamble, sunk = self._risk(cost + more, share), self._risk(cost, share)
        return (gain, gamble) if gain - gamble > -sunk else (0, sunk)

    def _later(self, after: Hand, to: int, pot: float, share: float, playing: dict[int, float]) -> float:
        """What later betting adds: strong hands, draws and position gain, and weak hands are pushed out."""
        me, seats = self.view.seat, after.seats
        crowd = sum(playing.values())
        theirs = sum(chance * max(0, seats[r].stack + seats[r].bet - to) for r, chance in playing.items())
        behind = min(seats[me].stack + seats[me].bet - to, theirs / crowd)
        if behind <= 0:
            return 0
        even, last = 1 / (1 + crowd), sum(chance for r, chance in playing.items() if r < me) / crowd
        strength = share * (share - even) / (2 * even)
        leader = bettors(after, after.street)[-1:] if to <= seats[me].bet else [-1]
        lead = 0 if not leader else 1 if me in leader else -1
        edge = POSITION * (2 * last - 1) + OUT * self.outs + LEAD * lead * (1 - self.wild)
        extras = edge * 4 * share * (1 - share)
        return min(self._to_come * pot, 0.7 * behind) * (strength + extras)

    def _risk(self, chips: float, share: float) -> float:
        """The margin grows with the big blinds at stake, and with the players left to pick up the pieces."""
        if chips <= 0:
            return 0
        big_blinds = chips / max(1, self.hand.setup.stakes.big_blind)
        margin = -0.02 + 0.03 * math.log(big_blinds) + 0.01 * min(2, len(self.hand.seats) - 2)
        margin *= min(1, big_blinds / 6)
        survival = self._survival * min(1, chips / self.hand.seats[self.view.seat].stack)
        return (
            (self._caution * max(0, margin) + survival) * 2 * chips * 4 * share * (1 - share) * self._decisive
        )
