"""How long the solver takes, and how exploitable it then is, by a best response that is written separately.

python -m benchmarks.solver [RIVERS] [TURNS] [SEED]

The spots are decisions between two in cash games among the computer players, at 100 big blinds.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import sys
import time
from collections.abc import Iterator
from itertools import islice

import numpy as np

from benchmarks.exploitability import exploitability
from engine.appraisal.solving import is_solvable, round_so_far
from engine.players.characters import CHARACTERS
from engine.rules.hand import decisions
from engine.rules.settings import Mode, Settings
from engine.rules.state import Hand, Street
from engine.simulation.games import play_hands
from engine.solver.solver import Solver
from engine.strategy.reads import Read
from engine.strategy.tracking import likely_hands

DEEP_CASH = Settings(mode=Mode.CASH, chips=2000)


def spots(street: Street, seed: int) -> Iterator[Hand]:
    """The last such decision of each hand that has one."""
    for played, _, _ in play_hands(list(CHARACTERS.values())[:4], seed, 0, DEEP_CASH):
        met = [hand for hand, _ in decisions(played.hand) if hand.street is street and is_solvable(hand)]
        yield from met[-1:]


def measured(hand: Hand) -> tuple[float, float]:
    """Seconds of CPU, and the exploitability."""
    steps = round_so_far(hand)
    start, line = steps[0][0] if steps else hand, tuple(action for _, action in steps)
    ranges = likely_hands(start, [Read()] * len(hand.seats), start.live)
    began = time.process_time()
    solver = Solver(start, ranges, line).solve()
    return time.process_time() - began, exploitability(solver, start, ranges)


def main(rivers: int = 100, turns: int = 15, seed: int = 1) -> None:
    for street, count in (Street.RIVER, rivers), (Street.TURN, turns):
        seconds, exploitable = np.array([measured(hand) for hand in islice(spots(street, seed), count)]).T
        print(
            f"{count} spots on the {street.name.lower()}: CPU median {np.median(seconds):.3f} s, "
            f"p95 {np.percentile(seconds, 95):.3f} s; exploitable for a median of "
            f"{np.median(exploitable):.2%} of the pot, and at most {exploitable.max():.2%}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
