"""Puts one player's decision on the turn or river to the solver."""

from collections.abc import Sequence

from engine.appraisal.values import FOLDING, Source, Value
from engine.odds.ranges import Range, holding_index, without
from engine.rules.hand import decisions
from engine.rules.state import FOLD, WAGERS, Action, Hand, Street
from engine.rules.views import SeatView
from engine.solver.rounds import Leaning
from engine.solver.solver import Solver
from engine.solver.tree import Line
from engine.strategy.evidence import BETS, CALLS, is_shove
from engine.strategy.menu import is_tiny
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read, Trait, leanings_of
from engine.strategy.tracking import likely_hands, loosened

_LIKING = 0.06  # In pots, for each unit of a leaning: what a rival gives up in order to follow a habit.
_UNSETTLED = 0.01  # In pots: how far an action's value may still be off when the solver stops.
_RARE_LINE = 0.01  # Where the solved rival comes this seldom, its hands there are no guide to a person's.


def is_solvable(hand: Hand) -> bool:
    return hand.street >= Street.TURN and len(hand.live) == 2 and hand.actor is not None


def round_so_far(hand: Hand) -> list[tuple[Hand, Action]]:
    """Returns the choices made since this round came down to two players."""
    return [step for step in decisions(hand) if step[0].street is hand.street and len(step[0].live) == 2]


class Solving:
    """Solves one decision.

    The solver starts where the round did, so that it works out for itself what a bet is made with.

    After a bet that sound play would not explain, it starts at the decision, from the ranges as tracked.
    """

    def __init__(self, view: SeatView, reads: Sequence[Read], offered: Sequence[Action]) -> None:
        self._view, (self._rival,) = view, view.rivals
        steps = round_so_far(view.hand)
        if any(
            before.actor == self._rival and _is_odd(before, action, reads[self._rival])
            for before, action in steps
        ):
            steps = []
        start = steps[0][0] if steps else view.hand
        self._line: Line = tuple(action for _, action in steps)
        self._ranges = likely_hands(start, reads, start.live)
        leanings = leanings_of(reads)[self._rival].tolist()
        leaning = Leaning(_LIKING * leanings[CALLS], _LIKING * leanings[BETS])
        self.solver = Solver(start, self._ranges, self._line, offered, {self._rival: leaning})

    @property
    def is_rare_line(self) -> bool:
        return bool(self.solver.range_after(self._line, self._rival).sum() < _RARE_LINE)

    def rivals_range(self) -> Range:
        """Returns the rival's range as the solver plays it, up to the decision."""
        return without(self.solver.range_after(self._line, self._rival), self._view.cards)

    def frequencies(self) -> dict[Action, float]:
        own = holding_index(self._view.cards)
        return {action: float(each[own]) for action, each in self.solver.frequencies(self._line).items()}

    def values(self) -> dict[Action, Value]:
        own, hand, likely = holding_index(self._view.cards), self._view.hand, self._ranges[self._rival]
        tilt = loosened(likely, hand.board)
        middle, loose, tight = (self.solver.values(self._line, likely * each) for each in (1, tilt, 1 / tilt))

        def value(action: Action) -> Value:
            swing = float(loose[action][own] - tight[action][own]) / 2
            return Value(Source.SOLVED, float(middle[action][own]), _UNSETTLED * hand.pot, swing)

        return {action: FOLDING if action == FOLD else value(action) for action in middle}


def _is_odd(before: Hand, action: Action, read: Read) -> bool:
    if action.kind not in WAGERS:
        return False
    spot = decision_in(before).spot
    known = (Trait.RAISES if spot.wagers else Trait.BETS) in read.habits
    return known or is_shove(spot, action.to) or is_tiny(spot, action.to)
