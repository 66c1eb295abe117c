"""Solves the rest of a hand between two players, from the turn or the river, given what each may hold."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

import numpy as np

from engine.cards import DECK, FULL_BOARD, Card
from engine.odds.ranges import ANY_HAND, HOLDINGS, Floats, Range, without
from engine.rules.hand import deal_board
from engine.rules.state import Action, Hand
from engine.solver.matchups import Matchups, Singles
from engine.solver.rounds import Leaning, Pass, Round, stake_in
from engine.solver.tree import Line, Sizes, Tree

# The share of the pot that a best response may still gain when the work stops.
RIVER_GOAL, TURN_GOAL = 0.003, 0.01

_SIZES: Sizes = (1 / 3, 2 / 3, 5 / 4), (2 / 3,), (2 / 3,)
# The turn has fewer, and so has each of the many rivers that follow it.
_TURN_SIZES: Sizes = (1 / 3, 3 / 4), (2 / 3,)
_LATER_SIZES: Sizes = (3 / 4,), (3 / 4,)
# A check of the exploitability costs as much as two rounds, so it waits until the goal is likely to be met.
_FIRST_RIVER_CHECK, _FIRST_TURN_CHECK, _FEWEST_BETWEEN_CHECKS, _MOST_ROUNDS = 40, 30, 4, 400
_CONVERGENCE = 1.7  # The exploitability falls as about this power of the rounds.
_RAREST = 1e-7  # Of a range. A holding that is ruled out still needs a way to play.


class Solver:
    def __init__(
        self,
        start: Hand,
        ranges: Mapping[int, Range],
        line: Line = (),
        offered: Sequence[Action] = (),
        leanings: Mapping[int, Leaning] = MappingProxyType({}),
    ) -> None:
        """`ranges` are by seat, as they stood at `start`.

        The actions of `line` join the usual sizes, and so do those that are `offered` at its end.
        """
        on_the_river = len(start.board) == FULL_BOARD
        self.goal, self._pot = RIVER_GOAL if on_the_river else TURN_GOAL, start.pot
        # The share of the pot that a player would gain by a best response, on average over the two.
        self.exploitable = 1.0
        self._first_check = _FIRST_RIVER_CHECK if on_the_river else _FIRST_TURN_CHECK
        self._holdings = np.flatnonzero(without(ANY_HAND, start.board))
        self._weights = {seat: self._normalised(ranges[seat]) for seat in start.live}
        self._rivers = [card for card in DECK if card not in start.board]
        required = {line[:place]: (action,) for place, action in enumerate(line)} | {line: tuple(offered)}
        tree, river = Tree({(): start}, _SIZES if on_the_river else _TURN_SIZES, required), None
        if not on_the_river:
            called = (ending for ending in tree.endings if len(ending.hand.live) > 1)
            # The betting is the same whichever card comes.
            later = Tree(
                {end.line: deal_board(end.hand, (self._rivers[0],)) for end in called}, _LATER_SIZES, {}
            )
            boards = [(*start.board, card) for card in self._rivers]
            river = Round(later, Matchups(self._holdings, boards), start.pot, leanings)
        self._round = Round(tree, Matchups(self._holdings, [start.board]), start.pot, leanings, river)

    def solve(self) -> "Solver":
        for _ in self.steps():
            pass
        return self

    def steps(self) -> Iterator[float]:
        """Works a round at a time until the goal is met.

        After each, guesses what share of the work is done.
        """
        needed, done = 2.0 * self._first_check, 0.0
        check = self._first_check
        for number in range(1, _MOST_ROUNDS + 1):
            for seat in self._weights:
                self._round.values(seat, self._rivals(seat), Pass.LEARN)
            if number >= check:
                self.exploitable = self._exploitability()
                if self.exploitable <= self.goal:
                    return
                needed = number * (self.exploitable / self.goal) ** (1 / _CONVERGENCE)
                check = min(max(number + _FEWEST_BETWEEN_CHECKS, round(needed)), 2 * number)
            yield (done := max(done, number / max(needed, check + 1)))

    def _exploitability(self) -> float:
        gains = []
        for seat, own in self._weights.items():
            rivals = self._rivals(seat)
            best, now = (self._round.values(seat, rivals, kind)[0] for kind in (Pass.BEST, Pass.AVERAGE))
            gains.append((own * (best - now)).sum() / (own * self._round.matchups.met(rivals)).sum())
        return float(np.mean(gains))

    def frequencies(self, line: Line, river: Card | None = None) -> dict[Action, Floats]:
        """Returns how often the player to act after a line takes each action, with each of the 1,326
        holdings.

        `river` is for a line that goes on from the turn into the river.
        """
        round_, board = self._round, 0
        if river is not None and round_.river:
            round_, board = round_.river, self._rivers.index(river)
        node = round_.tree.nodes[line]
        mix = round_.sides[node.seat].average(node.moves)[:, board]
        return dict(zip(node.actions, self._spread(mix), strict=True))

    def values(self, line: Line, rivals_range: Range | None = None) -> dict[Action, Floats]:
        """Returns the chips that each action gains over folding, with each holding, after a line in the first
        round.

        With `rivals_range`, the rival plays the same way but starts with that range.
        """
        node = self._round.tree.nodes[line]
        (rival,) = set(self._weights) - {node.seat}
        weights = self._weights[rival] if rivals_range is None else self._normalised(rivals_range)
        reach = self._round.sides[rival].reach(weights, Pass.AVERAGE)[node.last[rival]]
        values = self._round.values(node.seat, weights, Pass.BEST)[node.moves]
        pots = values / np.maximum(self._round.matchups.met(reach), 1e-30)
        chips = self._spread(pots[:, 0]) * self._pot + stake_in(node.hand, node.seat, self._weights)
        return dict(zip(node.actions, chips, strict=True))

    def range_after(self, line: Line, seat: int) -> Range:
        """Returns a seat's range after a line. It adds up to the share of the range that plays the line."""
        reach = self._round.sides[seat].reach(self._weights[seat], Pass.AVERAGE)
        weights: Range = self._spread(reach[self._round.tree.nodes[line].last[seat]])[0]
        return weights

    def _rivals(self, seat: int) -> Singles:
        return next(weights for other, weights in self._weights.items() if other != seat)

    def _normalised(self, weights: Range) -> Singles:
        held: Singles = weights[self._holdings].astype(np.float32)
        held /= held.sum()
        return held.clip(min=_RAREST, out=held)

    def _spread(self, rows: Singles | Floats) -> Floats:
        spread = np.zeros((len(rows), len(HOLDINGS)))
        spread[:, self._holdings] = rows
        return spread
