"""Turns the stacks at the end of a hand into prizes, by the Independent Chip Model."""

from collections.abc import Sequence

import numpy as np

from engine.odds.equity import Showdowns
from engine.odds.icm import prize_shares
from engine.odds.ranges import Floats
from engine.rules.pots import cut_pots
from engine.rules.state import Hand
from engine.rules.views import PrizeList, SeatView
from engine.strategy.policy import decision_in

_STEP = 0.25  # Of the stack. The rate between chips and prizes is taken over at least this much.


class PrizeValues:
    """Values outcomes in prizes.

    A gain in prizes is given as the chips that would bring it, so that it compares with other values.
    """

    def __init__(self, view: SeatView, prizes: PrizeList) -> None:
        self._seat, self._prizes = view.seat, prizes
        stacks = [float(seat.stack) for seat in view.hand.seats]
        decision = decision_in(view.hand)
        stacks[decision.chief] += view.hand.pot
        self._after_folding = self._prize(stacks)
        stacks[view.seat] += (step := max(decision.spot.pot, _STEP * stacks[view.seat]))
        self._rate = max(self._prize(stacks) - self._after_folding, 1e-9) / step

    def gains(self, ending: Hand, against: Sequence[int], deals: Showdowns) -> Floats:
        """Returns the gain over folding in each deal."""
        if len(against) == 1:
            lost, won = (self.gain(ending, {against[0]: edge}) for edge in (-1, 1))
            gains: Floats = lost + (won - lost) * (1 + deals.edges[0]) / 2
            return gains
        outcomes, places = np.unique(deals.edges, axis=1, return_inverse=True)
        each = [self.gain(ending, dict(zip(against, edges, strict=True))) for edges in outcomes.T.tolist()]
        return np.array(each)[places.ravel()]

    def gain(self, ending: Hand, edges: dict[int, int]) -> float:
        """Returns one outcome's gain over folding.

        `edges` has 1 for each rival who is beaten, 0 for a tie and -1 for a better hand.

        How the rivals stand among themselves is not known, so equal edges split a pot.
        """
        stacks, edges = [float(seat.stack) for seat in ending.seats], edges | {self._seat: 0}
        for pot in cut_pots(ending):
            best = min(edges[seat] for seat in pot.seats)
            winners = [seat for seat in pot.seats if edges[seat] == best]
            for seat in winners:
                stacks[seat] += pot.chips / len(winners)
        return (self._prize(stacks) - self._after_folding) / self._rate

    def _prize(self, stacks: Sequence[float]) -> float:
        return prize_shares([*stacks, *self._prizes.other_stacks], self._prizes.amounts)[self._seat]
