"""Implements one round of betting as the solver learns it, by discounted CFR (Brown and Sandholm, 2019).

Arrays have a row for each of a player's moves, and then an axis of boards and an axis of holdings. The river
that follows a turn has 48 boards. A pass for one player carries the rival's weights down to each ending, pays
every holding there, and carries those values back up. Each move's regret grows by how much better it did than
the present mix, and the next mix follows the regrets. The average mix is the solution.
"""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from engine.rules.state import WAGERS, Hand, Kind
from engine.solver.matchups import Matchups, Singles
from engine.solver.tree import Ending, Tree

_TINY = 1e-9  # It keeps a mix defined where no move has any regret.


class Leaning(NamedTuple):
    """Says how much a player likes to call and to wager for its own sake, in pots."""

    calls: float = 0
    wagers: float = 0


class Pass(Enum):
    LEARN = auto()  # Against the rival's present mix.
    AVERAGE = auto()  # Both play their average mixes.
    BEST = auto()  # The best answer to the rival's average mix.


class Round:
    def __init__(
        self,
        tree: Tree,
        matchups: Matchups,
        pot: int,
        leanings: Mapping[int, Leaning],
        river: "Round | None" = None,
    ) -> None:
        """Values are counted in units of `pot`. `river` starts from each ending that is not a fold."""
        self.tree, self.matchups, self.river = tree, matchups, river
        self._called = [ending for ending in tree.endings if len(ending.hand.live) > 1]
        self.sides = {
            seat: Side(tree, seat, matchups.possible.shape, pot, leanings.get(seat, Leaning()), river is None)
            for seat in tree.moves
        }

    def values(self, seat: int, weights: Singles, kind: Pass) -> Singles:
        """Returns what each move is worth with each holding, times the rival's weight that gets there.

        `weights` are the rival's at each start. The first rows of the answer are for those starts.
        """
        own, (rival,) = self.sides[seat], (side for side in self.sides.values() if side.seat != seat)
        reach = rival.reach(weights * self.matchups.possible, kind)
        values = np.zeros((own.moves, *reach.shape[1:]), np.float32)
        certain = own.certain @ reach.reshape(len(reach), -1)
        values[own.settled] = self.matchups.met(certain.reshape(-1, *reach.shape[1:]))
        if self.river:
            later = self.river.values(seat, reach[[end.last[rival.seat] for end in self._called]], kind)
            rivers = len(self.river.matchups.possible) - 4  # The two players hold four of them.
            for start, ending in enumerate(self._called):
                values[ending.last[seat]] += later[start].sum(axis=0) / rivers
        else:
            for board in range(reach.shape[1]):
                lead = self.matchups.lead(board, reach[:, board].T @ own.contested)
                values[own.shows, board] += lead.T
        own.carry_up(values, kind)
        values[: self.tree.starts] *= self.matchups.possible
        return values


class Side:
    """Holds one player's regrets and mixes in a round."""

    def __init__(
        self, tree: Tree, seat: int, shape: tuple[int, ...], pot: int, leaning: Leaning, showdown: bool
    ) -> None:
        (rival,) = set(tree.moves) - {seat}
        self.seat, self.moves, self._starts, self._passes = seat, tree.moves[seat], tree.starts, 0
        self._turns = [(node.last[seat], node.moves) for node in tree.nodes.values() if node.seat == seat]
        self._regrets, self._played, self._mix = np.zeros((3, tree.moves[seat], *shape), np.float32)
        self._follow_regrets()
        # By both players' last moves: what is won for certain, and what goes to the better hand.
        certain, contested = np.zeros((2, tree.moves[seat], tree.moves[rival]), np.float32)
        for ending in tree.endings:
            hand, place = ending.hand, (ending.last[seat], ending.last[rival])
            if showdown or len(hand.live) == 1:
                share = (seat in hand.live) / len(hand.live)
                certain[place] = (share * hand.pot - stake_in(hand, seat, tree.moves)) / pot
                contested[place] = (len(hand.live) > 1) * hand.pot / 2 / pot
            certain[place] += _liking(ending, seat, leaning) / pot
        self.settled, self.shows = (np.flatnonzero(each.any(axis=1)) for each in (certain, contested))
        self.certain, self.contested = certain[self.settled], np.ascontiguousarray(contested[self.shows].T)

    def reach(self, weights: Singles, kind: Pass) -> Singles:
        """Returns the weight with which each move is made."""
        reach: Singles = np.empty_like(self._mix)
        reach[: self._starts] = weights
        for last, moves in self._turns:
            np.multiply(
                self._mix[moves] if kind is Pass.LEARN else self.average(moves), reach[last], reach[moves]
            )
        if kind is Pass.LEARN:
            self._played += self._passes**3 * reach
        return reach

    def average(self, moves: slice) -> Singles:
        played = self._played[moves] + _TINY**3 * self._mix[moves]
        average: Singles = played / played.sum(axis=0)
        return average

    def carry_up(self, values: Singles, kind: Pass) -> None:
        """Adds to each move's value that of the turns which follow it."""
        for last, moves in reversed(self._turns):
            if kind is Pass.BEST:
                values[last] += values[moves].max(axis=0)
                continue
            mix = self._mix[moves] if kind is Pass.LEARN else self.average(moves)
            expected = (mix * values[moves]).sum(axis=0)
            values[last] += expected
            if kind is Pass.LEARN:
                self._regrets[moves] += values[moves] - expected
        if kind is Pass.LEARN:
            self._passes += 1
            self._follow_regrets()

    def _follow_regrets(self) -> None:
        """Updates the mix from the regrets.

        Old regrets fade: a negative one by half at each pass, and a positive one ever less.
        """
        kept = self._passes**1.5 / (self._passes**1.5 + 1)
        np.maximum(self._regrets, _TINY, out=self._mix)
        self._regrets *= 0.5
        self._regrets += (kept - 0.5) * self._mix
        for _, moves in self._turns:
            self._mix[moves] /= self._mix[moves].sum(axis=0)


def stake_in(hand: Hand, seat: int, seats: Iterable[int]) -> float:
    """Returns what one of the two has paid, and half of everyone else's chips.

    A split pot then gains nothing.
    """
    return hand.seats[seat].paid + (hand.pot - sum(hand.seats[each].paid for each in seats)) / 2


def _liking(ending: Ending, seat: int, leaning: Leaning) -> float:
    """Returns the chips that the moves of this round were worth to a player for their own sake."""
    hand = ending.hand
    kinds = {event.kind for event in hand.log if event.seat == seat and event.street is hand.street}
    return hand.pot * (leaning.calls * (Kind.CALL in kinds) + leaning.wagers * bool(kinds & WAGERS))
