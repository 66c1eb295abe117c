"""The computer players."""

from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import Generator

from engine.odds.equity import Effort, equity
from engine.odds.ranges import ANY_HAND
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.state import WAGERS, Action
from engine.rules.views import SeatView
from engine.strategy.reads import Read


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    style: str
    caution: float = 0
    bluffs: float = 0

    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        hand, legal, rivals = view.hand, legal_actions(view.hand), len(view.rivals)
        share = equity(view.cards, hand.board, [ANY_HAND] * rivals, Effort(0.015, 1500, 0), rng).share
        bets = sum(event.kind in WAGERS for event in hand.log)
        behind = sum(seat > view.seat for seat in view.rivals)
        share -= self.caution + 0.06 * bets + 0.01 * behind
        if share > 1.25 / (rivals + 1) or (not legal.to_call and rng.random() < self.bluffs):
            return legal.nearest_wager(pot_sized(hand, 0.6))
        price = legal.to_call / (hand.pot + legal.to_call)
        return legal.check_or_call if share >= 0.8 * price else legal.check_or_fold


CHARACTERS = {
    character.name: character
    for character in (
        Character("Mabel", "careful", 0.04, 0.02),
        Character("Otto", "steady", 0, 0.1),
        Character("June", "bold", -0.04, 0.25),
        Character("Felix", "curious", -0.06, 0.05),
        Character("Nadia", "sharp", 0.03, 0.18),
        Character("Gus", "stubborn", -0.03, 0.03),
        Character("Priya", "patient", 0.06, 0.08),
        Character("Walt", "pushy", -0.02, 0.2),
        Character("Cleo", "sly", 0.01, 0.14),
    )
}
CAST = tuple(CHARACTERS)
