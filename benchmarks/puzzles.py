"""Are the puzzles fair? Which answers are right, and how many of each difficulty easy players solve.

python -m benchmarks.puzzles [HOW_MANY]
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import sys
import time
from statistics import fmean, median
from typing import NamedTuple

from numpy.random import default_rng

from benchmarks.advice import rate
from bot.cli.cores import every_core
from engine.players.characters import CHARACTERS
from engine.puzzles.making import make_puzzle, solution_of
from engine.puzzles.themes import KINDS, kind_of
from engine.rules.settings import Difficulty
from engine.rules.state import Kind

AIMS = 600, 900, 1200, 1500
BANDS = (500, 900), (900, 1200), (1200, 1801)


class Tried(NamedTuple):
    aim: int
    difficulty: int
    answer: Kind
    solved: float  # The share of the easy players who chose the right kind of action.
    seconds: float


def tried(seed: int) -> Tried:
    aim, began = AIMS[seed % len(AIMS)], time.process_time()
    puzzle = make_puzzle(seed, aim)
    seconds, best, rng = time.process_time() - began, solution_of(puzzle).best.kind, default_rng(seed)
    easy = (character.at(Difficulty.EASY) for character in CHARACTERS.values())
    solved = fmean(player.decide(puzzle.view, puzzle.reads, rng).kind is best for player in easy)
    return Tried(aim, puzzle.difficulty, kind_of(best), solved, seconds)


def main(count: int = 400) -> None:
    with every_core() as in_order:
        puzzles = list(in_order(tried, range(count)))
    seconds = sorted(each.seconds for each in puzzles)
    print(f"{count} puzzles. CPU to make one: median {median(seconds):.2f} s, most {seconds[-1]:.1f} s")
    for kind in KINDS:
        print(f"  {kind} is right in {rate([each.answer is kind for each in puzzles])}")
    for aim in AIMS:
        print(
            f"  aimed at {aim}: median {median(each.difficulty for each in puzzles if each.aim == aim):.0f}"
        )
    for least, beyond in BANDS:
        shares = [each.solved for each in puzzles if least <= each.difficulty < beyond]
        print(f"  easy players solve {fmean(shares):.0%} of the {len(shares)} rated {least} to {beyond - 1}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
