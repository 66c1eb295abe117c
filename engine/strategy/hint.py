"""Advice for the player to act."""

from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import default_rng

from engine.odds.equity import Effort, equity
from engine.odds.ranges import ANY_HAND
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.reads import Read


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    chance: float
    price: float


def hint(view: SeatView, reads: Sequence[Read]) -> Hint:
    hand, legal, rivals = view.hand, legal_actions(view.hand), len(view.rivals)
    chance = equity(
        view.cards, hand.board, [ANY_HAND] * rivals, Effort(0.005, 50_000, 0), default_rng(0)
    ).share
    price = legal.to_call / (hand.pot + legal.to_call)
    if chance > 1.4 / (rivals + 1) + price / 3:
        return Hint(legal.nearest_wager(pot_sized(hand, 0.6)), chance, price)
    return Hint(legal.check_or_call if chance >= price else legal.check_or_fold, chance, price)
