"""All that the strategy makes of one player's decision, as plain data for the Hint and the review."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from numpy.random import default_rng

from engine.odds.equity import Effort, showdowns
from engine.rules.hand import act
from engine.rules.state import CALL, WAGERS, Action, Kind
from engine.rules.views import SeatView
from engine.strategy.menu import STAYS
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read
from engine.strategy.showdowns import winnings
from engine.strategy.situation import Situation
from engine.strategy.tracking import likely_hands

FULL_EFFORT = Effort(error=0.0048, most_deals=20_000, exact_up_to=60_000)
QUICK_EFFORT = Effort(error=0.009, most_deals=3000, exact_up_to=1100)  # For computers, which ask often.


class Option(NamedTuple):
    action: Action
    frequency: float  # How often sound play takes it.
    chips: float  # What it gains on average, over folding now,
    error: float  # and how far that is typically off.


@dataclass(frozen=True, slots=True)
class Appraisal:
    view: SeatView
    reads: Sequence[Read]
    spot: Situation
    options: tuple[Option, ...]  # Mildest first.
    against: tuple[int, ...]  # The seats that `chance` is measured against.
    chance: float  # The share of a showdown with their likely hands.
    beats_nothing: bool  # Whether, with no card to come, no hand of theirs could lose to this one.
    final: bool  # Whether a call would end the betting, so that its value is counted and not learned.

    @property
    def price(self) -> float:
        """The share of the pot that a call must win to break even; 0 when a check is free."""
        return self.spot.to_call / (self.spot.pot + self.spot.to_call)

    @property
    def stay(self) -> Option:
        return next(option for option in self.options if option.action.kind in (Kind.CHECK, Kind.CALL))

    @property
    def wagers(self) -> list[Option]:
        return [option for option in self.options if option.action.kind in WAGERS]

    def frequency(self, kind: Kind) -> float:
        return sum(option.frequency for option in self.options if option.action.kind is kind)

    def with_frequencies(self, by_choice: Sequence[float]) -> "Appraisal":
        """The same values, for someone who mixes the menu differently."""
        pairs = zip(self.options, decision_in(self.view.hand).offered, strict=True)
        return replace(self, options=tuple(each._replace(frequency=by_choice[n]) for each, n in pairs))


def appraise(view: SeatView, reads: Sequence[Read], effort: Effort = FULL_EFFORT) -> Appraisal:
    """The seed is fixed, so asking twice gives one answer."""
    decision, against = decision_in(view.hand), contenders(view)
    ranges = likely_hands(view.hand, reads, against)
    deals = showdowns(view.cards, view.hand.board, list(ranges.values()), effort, default_rng(0))
    frequencies, values, errors = (
        each.tolist() for each in (*decision.outlook(view.cards, reads), decision.errors())
    )

    to_call = decision.legal.to_call
    called = act(view.hand, view.seat, CALL) if to_call else view.hand
    final = called.betting_over and len(against) == len(view.rivals)
    if final:
        values[STAYS] = winnings(called, view.seat, against, deals) - to_call
        errors[STAYS] = deals.equity.error * called.pot
    options = tuple(
        Option(decision.action(n), frequencies[n], values[n], errors[n]) for n in decision.offered
    )
    beats_nothing = len(view.hand.board) == 5 and not (deals.edges > 0).any()
    return Appraisal(view, reads, decision.spot, options, against, deals.equity.share, beats_nothing, final)


def contenders(view: SeatView) -> tuple[int, ...]:
    """The rivals who have chosen to be in. Until there is a raise, a full blind is in for nothing."""
    hand = view.hand
    chosen = {event.seat for event in hand.log if event.kind in (Kind.CALL, *WAGERS) or event.all_in}
    if not any(event.kind in WAGERS for event in hand.log):
        chosen.add(hand.setup.last_blind_seat)
        chosen.update(seat for seat, chips in hand.setup.posts if chips == hand.setup.opening_bet)
    return tuple([rival for rival in view.rivals if hand.board or rival in chosen] or view.rivals)
