"""Defines simple players to measure the computer players against."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from numpy.random import Generator

from engine.appraisal.appraisal import QUICK_EFFORT
from engine.coach.hint import hint
from engine.odds.ranges import shape_of
from engine.rules.betting import Legal, legal_actions, pot_sized
from engine.rules.ranking import Category, best_hand, category_of
from engine.rules.state import WAGERS, Action, Hand
from engine.rules.views import SeatView
from engine.strategy.player import Player
from engine.strategy.reads import Read
from engine.strategy.starting_hands import top_share


@dataclass(frozen=True, slots=True)
class Script:
    rule: Callable[[SeatView, Legal], Action]

    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        return self.rule(view, legal_actions(view.hand))


class HintFollower:
    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        return hint(view, reads, QUICK_EFFORT).action


def _bettors(hand: Hand) -> list[int]:
    """Returns the seats that have bet or raised in this round."""
    return [event.seat for event in hand.log if event.street == hand.street and event.kind in WAGERS]


def _caller(_view: SeatView, legal: Legal) -> Action:
    return legal.check_or_call


def _all_in(_view: SeatView, legal: Legal) -> Action:
    return legal.nearest_wager(legal.most)


def _waiter(view: SeatView, legal: Legal) -> Action:
    premium = shape_of(view.cards) in ("AA", "KK", "QQ", "JJ", "AKs", "AKo")
    return _all_in(view, legal) if premium else legal.check_or_fold


def _tight(view: SeatView, legal: Legal) -> Action:
    hand = view.hand
    if hand.board:
        plays = category_of(best_hand(view.cards, hand.board)) >= Category.PAIR
    else:
        plays = top_share(view.cards) <= 0.2
    if not plays:
        return legal.check_or_fold
    if _bettors(hand):
        return legal.check_or_call
    return legal.nearest_wager(pot_sized(hand, 0.5 if hand.board else 1))


def _raiser(share: float, view: SeatView, legal: Legal) -> Action:
    if view.seat in _bettors(view.hand):
        return legal.check_or_call
    return legal.nearest_wager(pot_sized(view.hand, share))


SCRIPTS: dict[str, Player] = {
    "hint": HintFollower(),
    "caller": Script(_caller),
    "waiter": Script(_waiter),
    "tight": Script(_tight),
    "all-in": Script(_all_in),
    "raiser": Script(partial(_raiser, 1)),
    "half-pot": Script(partial(_raiser, 0.5)),
}
