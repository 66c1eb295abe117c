"""Puts one decision to the model."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.rules.betting import legal_actions
from engine.rules.state import FOLD, WAGERS, Action, Hand
from engine.strategy.holdings import card_inputs, distinct_holdings
from engine.strategy.inputs import CARDS_AT, SITUATION_AT, public_row, read_inputs
from engine.strategy.menu import FOLDS, MENU, MOST, SMALL, STAYS, at_stake, is_allowed, value_unit, wager_to
from engine.strategy.network import log_chances, shipped
from engine.strategy.reads import Read, leanings_of
from engine.strategy.situation import Singles, chief_rival, situation_of, story_of

# By street: the part of a value's error that is its own. The rest is shared by all the actions, and cancels.
_OWN_ERROR = 0.3, 0.4, 0.45, 0.4
_OF_THE_VALUE = 0.075  # The hands that win most are rare, so the error also grows with the value.
_MIXED = 0.15
_LIMIT_BETS = 3  # In limit two actions differ by a few bets at most, however large the pot.


class Outlook(NamedTuple):
    """Holds the frequencies and values of the actions. The last axis of each is the menu."""

    frequencies: Singles  # How often sound play takes each action.
    values: Singles  # The chips that each gains on average, over folding now.


class Decision:
    """Represents the choice before the player to act. It holds only what the whole table knows."""

    def __init__(self, hand: Hand) -> None:
        story = story_of(hand)
        self.hand, self.legal, self.spot = hand, legal_actions(hand), situation_of(hand, story)
        assert hand.actor is not None
        self.seat, self.chief = hand.actor, chief_rival(hand, story)
        self.others = [seat for seat in hand.live if seat not in (self.seat, self.chief)]
        self.row = public_row(self.spot, story.counts, self.seat, self.chief, self.others)
        self.units = np.array([value_unit(self.spot, choice) for choice in range(MENU)], np.float32)
        self.allowed = np.array([is_allowed(self.spot, choice) for choice in range(MENU)])
        self.ordinary = self.units > 0  # Which choices are legal, and not huge.
        self.ordinary[MOST] = self.allowed[MOST]

    @property
    def offered(self) -> list[int]:
        """Returns the menu's legal choices, mildest first."""
        return [choice for choice in range(MENU) if self.units[choice]]

    def action(self, choice: int) -> Action:
        if choice in (FOLDS, STAYS):
            return FOLD if choice == FOLDS else self.legal.check_or_call
        to = wager_to(self.spot, choice)
        # To wager more than anyone can match would only make an ordinary all-in look huge.
        return self.legal.nearest_wager(min(to, at_stake(self.spot)) if choice == MOST else self._rounded(to))

    def choice(self, action: Action) -> int:
        """Returns the choice on the menu that is most like an action."""
        if action.kind not in WAGERS:
            return FOLDS if action == FOLD else STAYS
        return min(
            (n for n in self.offered if n > STAYS), key=lambda choice: abs(self.action(choice).to - action.to)
        )

    def outlook(self, cards: Cards, reads: Sequence[Read]) -> Outlook:
        frequencies, values = self.outlooks(cards, [leanings_of(reads)])
        return Outlook(frequencies[0], values[0])

    def outlooks(self, cards: Cards, leanings: Sequence[Singles]) -> Outlook:
        """Returns an outlook with a row for each way in which the table might be read."""
        rows = np.tile(self.row, (len(leanings), 1))
        rows[:, :CARDS_AT] = [read_inputs(each, self.chief, self.others) for each in leanings]
        rows[:, CARDS_AT:SITUATION_AT] = card_inputs(self.hand.board, cards)
        return self._outlook(*shipped().judge(rows, flopped=self.spot.street > 0))

    def for_every_holding(self, reads: Sequence[Read] = ()) -> Outlook:
        """Returns an outlook with a row for each of the 1,326 holdings.

        With no reads, it is among strangers.
        """
        _, kinds = distinct_holdings(self.hand.board)
        return Outlook(*(each.take(kinds, axis=0) for each in self.for_distinct_holdings(reads)))

    def for_distinct_holdings(self, reads: Sequence[Read] = ()) -> Outlook:
        """Returns an outlook with a row for each of the board's `distinct_holdings`."""
        row, (described, _) = self.row.copy(), distinct_holdings(self.hand.board)
        if reads:
            row[:CARDS_AT] = read_inputs(leanings_of(reads), self.chief, self.others)
        return self._outlook(*shipped().judge_holdings(row, described, flopped=self.spot.street > 0))

    def usual(self) -> Singles:
        """Returns how often sound play takes each action here, over all the cards that it might hold."""
        return shipped().usual(self.row, self.allowed)

    def errors(self, outlook: Outlook) -> Singles:
        """Returns how far each of an outlook's values is typically off from the others, in chips."""
        units, chips, street = self.units, np.abs(outlook.values), self.spot.street
        if self.spot.limit:
            units, chips = (np.minimum(each, _LIMIT_BETS * self.spot.least_bet) for each in (units, chips))
        errors: Singles = _OWN_ERROR[street] * shipped().errors[street] * units + _OF_THE_VALUE * chips
        errors = np.hypot(errors, _gaps_within_a_mix(outlook))
        errors[..., FOLDS] = 0
        return errors

    def _outlook(self, scores: Singles, values: Singles) -> Outlook:
        values *= self.units
        values[:, FOLDS] = 0
        return Outlook(np.exp(log_chances(scores, self.allowed)), values)

    def _rounded(self, to: int) -> int:
        """Rounds a wager to an amount that a person might say."""
        step = 5 if self.hand.setup.stakes.big_blind >= 20 else 1
        while step * 200 <= to:
            step *= 10
        return round(to / step) * step


def _gaps_within_a_mix(outlook: Outlook) -> Singles:
    """Returns the gaps in value between mixed actions.

    Actions that sound play mixes are worth about the same, so a gap between their values is an error.
    """
    mixed = outlook.frequencies >= _MIXED
    highest, lowest = (
        np.where(mixed, sign * outlook.values, -np.inf).max(axis=-1, keepdims=True) for sign in (1, -1)
    )
    gaps: Singles = np.where(mixed, highest + lowest, 0)
    return gaps


def sharpened(frequencies: Singles, power: float) -> Singles:
    """Makes each row's likelier actions likelier still. Wagers are weighed together, whatever their size."""
    kinds = frequencies.copy()
    kinds[:, SMALL:] = frequencies[:, SMALL:].sum(axis=1, keepdims=True)
    weights = frequencies * kinds ** np.float32(power - 1)
    shares: Singles = weights / weights.sum(axis=1, keepdims=True)
    return shares


# A decision is met again when ranges are followed, when it is graded, and when reads are learned.
# The last is at the next deal, so this holds a whole hand at each of 200 tables.
decision_in = lru_cache(maxsize=2048)(Decision)
