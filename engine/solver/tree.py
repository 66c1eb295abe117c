"""Builds every way that one round of betting between two players could go, with a few sizes of wager."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.rules.betting import legal_actions, pot_sized
from engine.rules.hand import act
from engine.rules.state import FOLD, WAGERS, Action, Hand, Structure

Line = tuple[Action, ...]  # The actions taken since the solver's start.
Sizes = tuple[tuple[float, ...], ...]  # In pots: those of a bet, those of a raise, and so on.

_LARGEST_ALL_IN = 2.0  # In pots.
_COMMITS = 0.65  # A wager of this share of the stack may as well be all of it.
_SAME_SIZE = 1.2  # A size within this factor of one that must be there is left out.


class Node(NamedTuple):
    """Represents one player's turn.

    Each player's moves are numbered, starting with one for each way into the round.
    """

    seat: int
    hand: Hand
    actions: tuple[Action, ...]
    moves: slice  # The numbers of those actions.
    last: Mapping[int, int]  # By seat: the move that each made last.


class Ending(NamedTuple):
    line: Line
    hand: Hand
    last: Mapping[int, int]


class Tree:
    def __init__(
        self, starts: Mapping[Line, Hand], sizes: Sizes, required: Mapping[Line, Sequence[Action]]
    ) -> None:
        """`required` gives actions that must be open after a line, such as those that were really taken."""
        seats = next(iter(starts.values())).live
        self.nodes: dict[Line, Node] = {}  # A node comes before those that follow from it.
        self.endings: list[Ending] = []
        self.starts, self.moves = len(starts), dict.fromkeys(seats, len(starts))
        self._sizes, self._required = sizes, required
        for number, (line, hand) in enumerate(starts.items()):
            self._grow(line, hand, dict.fromkeys(seats, number))

    def _grow(self, line: Line, hand: Hand, last: dict[int, int]) -> None:
        if (seat := hand.actor) is None:
            self.endings.append(Ending(line, hand, last))
            return
        actions, first = self._actions(hand, self._required.get(line, ())), self.moves[seat]
        self.moves[seat] += len(actions)
        self.nodes[line] = Node(seat, hand, actions, slice(first, self.moves[seat]), last)
        for move, action in enumerate(actions, first):
            self._grow((*line, action), act(hand, seat, action), last | {seat: move})

    def _actions(self, hand: Hand, required: Sequence[Action]) -> tuple[Action, ...]:
        """Returns the actions at a turn, mildest first."""
        legal, to_match = legal_actions(hand), hand.round.to_match
        wagers = {action.to for action in required if action.kind in WAGERS}
        added = [to - to_match for to in wagers]
        for to in self._totals(hand) if legal.wager else ():
            if not any(size / _SAME_SIZE < to - to_match < size * _SAME_SIZE for size in added):
                wagers.add(min(max(to, legal.least), legal.most))
        mild = (FOLD, legal.check_or_call) if legal.to_call else (legal.check_or_call,)
        return (*mild, *map(legal.nearest_wager, sorted(wagers)))

    def _totals(self, hand: Hand) -> Iterator[int]:
        if hand.setup.stakes.structure is Structure.LIMIT:
            yield legal_actions(hand).least
            return
        made = sum(event.kind in WAGERS and event.street is hand.street for event in hand.log)
        if made < len(self._sizes):
            everything = min(hand.seats[seat].bet + hand.seats[seat].stack for seat in hand.live)
            for size in self._sizes[made]:
                to = pot_sized(hand, size)
                yield to if to < _COMMITS * everything else everything
            if everything <= pot_sized(hand, _LARGEST_ALL_IN):
                yield everything
