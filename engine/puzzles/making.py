"""Makes a puzzle from a seed. The kind of answer is drawn first, so that no fixed answer scores."""

from functools import lru_cache

import numpy as np
from numpy.random import Generator, default_rng

from engine.coach.hint import study
from engine.odds.ranges import HOLDINGS, Floats
from engine.puzzles.difficulty import TEMPTING, difficulty, temptation
from engine.puzzles.puzzle import Puzzle, Reputation, Theme, reads_at
from engine.puzzles.selfplay import Sighting, sightings
from engine.puzzles.solution import (
    CLEAR,
    Solution,
    best_in,
    is_beyond_dispute,
    lead,
    puzzle_buttons,
    solve,
)
from engine.puzzles.themes import KINDS, SCOPES, kind_of
from engine.rules.state import Kind
from engine.rules.views import SeatView
from engine.strategy.menu import STAYS, is_open_limp
from engine.strategy.policy import Decision, Outlook

_NEARLY_ALWAYS = 0.95  # Sound play takes a puzzle's answer at least this often.
# How often each kind of answer is drawn. A check and a call are one button, so they share a third.
_SHARES = {Kind.FOLD: 1 / 3, Kind.CHECK: 1 / 6, Kind.CALL: 1 / 6, Kind.RAISE: 1 / 3}
# Rating points from the aim, and more for each decision with no puzzle. Later ones take longer to reach.
_NEAR, _WIDENS_BEFORE_THE_FLOP, _WIDENS_AFTER = 100, 4, 15
_RAISING_CHANCE = 0.96  # On the river. With less, a careful player could argue for a call.
_BLUFFING_CHANCE = 0.25  # With a better chance than this, a bet is hardly a bluff.
_LIKELY = 0.002  # The least share of their range with which a player can have a puzzle.


def make_puzzle(seed: int, aim: int, theme: Theme | None = None) -> Puzzle:
    """Makes a puzzle as near to the difficulty `aim` as a short search finds."""
    rng = default_rng(seed)
    kinds = SCOPES[theme].kinds if theme else KINDS
    shares = np.array([_SHARES[kind] for kind in kinds])
    kind = kinds[rng.choice(len(kinds), p=shares / shares.sum())]
    themes = [theme] if theme else [each for each in Theme if kind in SCOPES[each].kinds]
    theme = themes[rng.integers(len(themes))]
    within = _NEAR
    for sighting in sightings(SCOPES[theme], rng):
        within += _WIDENS_AFTER if sighting.decision.hand.board else _WIDENS_BEFORE_THE_FLOP
        puzzle = _candidate(sighting, theme, kind, aim, within, rng)
        if puzzle and _holds_up(puzzle, kind, sighting.decision):
            return puzzle
    raise AssertionError("hands never run out")


@lru_cache(maxsize=128)  # It is worked out when a puzzle is made, and wanted again when that is answered.
def solution_of(puzzle: Puzzle) -> Solution:
    return solve(puzzle.view, puzzle.reads, puzzle_buttons(puzzle.view.hand), exploits=puzzle.exploits)


def _candidate(
    sighting: Sighting, theme: Theme, kind: Kind, aim: int, within: int, rng: Generator
) -> Puzzle | None:
    """Picks a candidate by the network alone, which is quick and sees every holding at once."""
    (decision, outlook, held), scope = sighting, SCOPES[theme]
    hand = decision.hand
    own = [n for n in decision.offered if decision.allowed[n] and kind_of(decision.action(n).kind) is kind]
    if not own:
        return None
    reputation = scope.reputations[rng.integers(len(scope.reputations))]
    if reputation is not Reputation.UNKNOWN:
        outlook = decision.for_every_holding(reads_at(hand, reputation))
    chips, errors = _leads(decision, outlook, own)
    tempted = temptation(decision.spot, hand.board, kind)
    points = difficulty(tempted, chips / decision.spot.pot)
    weights = held * (
        scope.holdings(hand.board)
        & (outlook.frequencies[:, own].sum(axis=1) >= _NEARLY_ALWAYS)
        & (errors >= CLEAR)
        & (tempted >= TEMPTING)
        & (np.abs(points - aim) <= within)
    )
    if weights.sum() <= _LIKELY * held.sum():
        return None
    holding = rng.choice(len(weights), p=weights / weights.sum())
    view = SeatView(hand, decision.seat, tuple(HOLDINGS[holding].tolist()))
    return Puzzle(view, theme, round(points[holding]), reputation)


def _leads(decision: Decision, outlook: Outlook, own: list[int]) -> tuple[Floats, Floats]:
    """Returns how far each holding's likeliest of these choices leads the others: in chips, and in errors."""
    errors = decision.errors(outlook).astype(np.float64)
    others = [
        n
        for n in decision.offered
        if n not in own and (decision.allowed[n] or (n == STAYS and not is_open_limp(decision.spot)))
    ]
    best = np.array(own)[outlook.frequencies[:, own].argmax(axis=1)][:, None]
    ahead = np.take_along_axis(outlook.values, best, axis=1) - outlook.values[:, others]
    error = np.hypot(np.take_along_axis(errors, best, axis=1), errors[:, others])
    return ahead.min(axis=1), (ahead / error).min(axis=1)


def _holds_up(puzzle: Puzzle, kind: Kind, decision: Decision) -> bool:
    """Returns whether the coach agrees with a puzzle.

    Its verdicts come last, as they can mean solving the river.
    """
    studied = study(puzzle.view, puzzle.reads)
    best = best_in(studied, may_bluff=puzzle.exploits)
    if kind_of(best.kind) is not kind or lead(studied, best) < CLEAR:
        return False
    if best not in puzzle_buttons(puzzle.view.hand):
        return False
    if puzzle.theme is Theme.RIVER_CALLS and kind is Kind.RAISE and studied.hint.chance < _RAISING_CHANCE:
        return False
    if puzzle.exploits and studied.hint.chance > _BLUFFING_CHANCE:
        return False
    return is_beyond_dispute(solution_of(puzzle), decision.spot)
