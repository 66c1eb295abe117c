"""Solves the river between two players, by counterfactual regret minimisation (CFR+).

With no card to come the game is small enough to work out in full, given what each player may hold.
Holdings of about the same strength are played alike, and blockers are ignored.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

import numpy as np

from engine.odds.evaluator import Ints
from engine.odds.ranges import Floats, Range
from engine.rules.hand import act
from engine.rules.state import Action, Hand
from engine.strategy.evidence import is_wild
from engine.strategy.holdings import rank_among_all
from engine.strategy.menu import LARGE, MEDIUM, MENU, MOST, SMALL
from engine.strategy.policy import Decision, decision_in

_TIERS, _ROUNDS = 40, 100
_LEFT_OUT = ((), (SMALL,), (SMALL, MEDIUM, LARGE))  # By the wagers so far. It keeps the game small.
# The share of the pot that the row's tier takes from the column's. The best tier is first.
_SHARES = (1 + np.sign(np.subtract.outer(np.arange(_TIERS), np.arange(_TIERS))).T) / 2
_START = 0  # Stands for a player's move before their first.

Line = tuple[Action, ...]


def solve(start: Hand, line: Line, ranges: dict[int, Range]) -> Floats:
    """How the player to act after `line` should play each holding. `ranges` are as they stood at `start`."""
    ranges = {seat: weights / weights.sum() for seat, weights in ranges.items()}
    tiers, game = _tiers(start, np.mean(list(ranges.values()), axis=0)), _Game(start, line)
    in_tier = np.equal.outer(range(_TIERS), tiers)
    sides = [_Side(game, seat, in_tier @ weights) for seat, weights in ranges.items()]
    for number in range(1, _ROUNDS + 1):
        for side, rival in sides, sides[::-1]:
            side.improve(rival.reach, weight=number**2)

    averages = next(side for side in sides if side.seat == game.asker).played
    mix = np.zeros((_TIERS, MENU))
    for choice, move in game.asked.items():
        mix[:, choice] = averages[move] + 1e-12
    shares: Floats = mix / mix.sum(axis=1, keepdims=True)
    return shares[tiers]


def _tiers(hand: Hand, weights: Range) -> Ints:
    """Tiers are narrowest at the top, where the large pots are decided. Equal hands share one."""
    _, levels = np.unique(-rank_among_all(hand.board), return_inverse=True)
    shares = np.bincount(levels, weights)
    ahead = (shares.cumsum() - shares / 2).clip(0, 1 - 1e-9)
    tiers: Ints = (_TIERS * ahead**0.6).astype(np.int64)
    return tiers[levels]


@dataclass
class _Moves:
    """One player's possible moves, numbered."""

    turns: list[int] = field(default_factory=lambda: [_START])  # Moves that are alternatives share a turn.
    paths: list[tuple[int, ...]] = field(default_factory=lambda: [(_START,)])  # Their own, up to each.


class _Game:
    """Every way that the betting could go, with the sizes that were really bet among them."""

    def __init__(self, start: Hand, line: Line) -> None:
        self.moves = {seat: _Moves() for seat in start.live}
        self.endings: list[tuple[Hand, dict[int, int]]] = []  # With each seat's last move.
        self.asked: dict[int, int] = {}  # After the line: the move for each choice on the menu.
        self.asker = reduce(lambda hand, action: act(hand, decision_in(hand).seat, action), line, start).actor
        self._grow(start, line, dict.fromkeys(start.live, _START))

    def _grow(self, hand: Hand, line: Line | None, last: dict[int, int]) -> None:
        if (seat := hand.actor) is None:
            self.endings.append((hand, last))
            return
        decision, moves, numbers = Decision(hand), self.moves[seat], {}
        left_out = _LEFT_OUT[min(decision.spot.wagers, len(_LEFT_OUT) - 1)]
        menu = {choice: decision.action(choice) for choice in decision.offered if choice not in left_out}
        if seat == self.asker and is_wild(decision.spot, decision.legal.most):
            menu.pop(MOST, None)  # It is answered, but never made.
        turn = len(moves.turns)
        for action in dict.fromkeys([*menu.values(), *(line or ())[:1]]):
            move = numbers[action] = len(moves.turns)
            moves.turns.append(turn)
            moves.paths.append((*moves.paths[last[seat]], move))
            rest = line[1:] if line and line[0] == action else None
            self._grow(act(hand, seat, action), rest, last | {seat: move})
        if line == ():
            self.asked = {choice: numbers[action] for choice, action in menu.items()}


class _Side:
    """One player's strategy as it is learned. Arrays have a row for each move and a column for each tier."""

    def __init__(self, game: _Game, seat: int, tiers: Floats) -> None:
        (rival,) = set(game.moves) - {seat}
        moves, count = game.moves[seat], len(game.moves[seat].turns)
        self.seat, self._tiers, self._paths = seat, tiers, _padded(moves.paths)
        self._same_turn = np.equal.outer(moves.turns, moves.turns).astype(float)
        self._leads_to = np.zeros((count, count))
        self._leads_to[[path[-2] for path in moves.paths[1:]], range(1, count)] = 1
        # By both players' last moves: the chips that are certain, and those that go to the better hand.
        self._certain, self._contested = np.zeros((2, count, len(game.moves[rival].turns)))
        for hand, last in game.endings:
            place = last[seat], last[rival]
            self._certain[place] = hand.pot * (list(hand.live) == [seat]) - hand.seats[seat].paid
            self._contested[place] = hand.pot * (len(hand.live) > 1)
        self._regrets, self.played = np.zeros((2, count, _TIERS))
        self._follow_regrets()

    def improve(self, rival_reach: Floats, weight: float) -> None:
        """Move toward what would have done better against the rival's present strategy."""
        at_once = self._contested @ rival_reach @ _SHARES.T + self._certain @ rival_reach.sum(axis=1)[:, None]
        values = at_once
        for _ in range(self._paths.shape[1] - 2):  # Each pass takes in one more of their own later moves.
            values = at_once + self._leads_to @ (self._strategy * values)
        self._regrets = np.maximum(self._regrets + values - self._same_turn @ (self._strategy * values), 0)
        self._follow_regrets()
        self.played += weight * self._taken

    def _follow_regrets(self) -> None:
        regrets = self._regrets + 1e-9
        self._strategy = regrets / (self._same_turn @ regrets)
        self._taken = self._strategy[self._paths].prod(axis=1)
        self.reach: Floats = self._taken * self._tiers


def _padded(paths: Sequence[tuple[int, ...]]) -> Ints:
    longest = max(map(len, paths))
    return np.array([path + (_START,) * (longest - len(path)) for path in paths])
