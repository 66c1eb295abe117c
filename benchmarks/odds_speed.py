"""Deals per second on the flop against three random hands, beside treys, eval7 and pokerfast.

Each deals three hands and the rest of the board, ranks four hands and shares the pot, on one core.
treys and eval7 have no call for several opponents, so a plain loop drives their evaluators. They all
take turns, so that other load weighs on all alike. Needs the `bench` extra.
"""

import argparse
import ctypes
import platform
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from random import Random
from statistics import median
from time import process_time
from typing import Any

import eval7
import treys
from numpy.random import default_rng

from engine.cards import DECK, notation, parse_cards
from engine.odds.equity import Effort, equity, showdowns
from engine.odds.ranges import ANY_HAND, HIGH_RANK, LOW_RANK, parse_range

HAND, BOARD, OPPONENTS = parse_cards("AhQh"), parse_cards("Qs7h2c"), 3

Run = Callable[[], tuple[int, float]]  # Gives the number of deals, and the equity that they showed.


def ours(seed: int) -> Run:
    rng, effort = default_rng(seed), Effort(error=1e-9, most_deals=500_000, exact_up_to=0)

    def run() -> tuple[int, float]:
        result = equity(HAND, BOARD, [ANY_HAND] * OPPONENTS, effort, rng)
        return result.deals, result.share

    return run


def looped(
    card: Callable[[str], Any], rank: Callable[..., list[int]], best: Callable[..., int], seed: int
) -> Run:
    """`rank` takes a board and every pair of hole cards, and `best` picks the winning rank."""
    rest = [other for other in DECK if other not in HAND + BOARD]
    hand, flop, deck = ([card(notation([one])) for one in cards] for cards in (HAND, BOARD, rest))
    sample, deals, seats = Random(seed).sample, 2000, range(2, 2 + 2 * OPPONENTS, 2)

    def run() -> tuple[int, float]:
        won = 0.0
        for _ in range(deals):
            drawn = sample(deck, 2 + 2 * OPPONENTS)
            board = flop + drawn[:2]
            ranks = rank(board, [hand, *[drawn[seat : seat + 2] for seat in seats]])
            if ranks[0] == best(ranks):
                won += 1 / ranks.count(ranks[0])
        return deals, won / deals

    return run


def with_treys(seed: int) -> Run:
    evaluate = treys.Evaluator().evaluate
    return looped(treys.Card.new, lambda board, holes: [evaluate(hole, board) for hole in holes], min, seed)


def with_eval7(seed: int) -> Run:
    evaluate = eval7.evaluate
    return looped(eval7.Card, lambda board, holes: [evaluate(hole + board) for hole in holes], max, seed)


def with_pokerfast() -> Run:
    # Its `equity` makes this same call, but drops the count of deals.
    library, players = import_module("pokerfast.equity")._load(), OPPONENTS + 1
    ranges = (ctypes.c_char_p * players)(notation(HAND).encode(), *[b"random"] * OPPONENTS)
    board, sampled, no_target, one_thread, seconds = notation(BOARD).encode(), 0, 0.0, 1, 0.2

    def run() -> tuple[int, float]:
        shares, deals = (ctypes.c_double * players)(), ctypes.c_uint64()
        options = sampled, no_target, one_thread, seconds
        if library.pf_equity(ranges, players, board, b"", *options, shares, ctypes.byref(deals)):
            raise RuntimeError("pokerfast refused the question")
        return deals.value, shares[0]

    return run


def measure(run: Run, seconds: float) -> tuple[float, float]:
    """Deals per second of processor time, and their equity."""
    dealt, won, began = 0, 0.0, process_time()
    while (spent := process_time() - began) < seconds:
        deals, share = run()
        dealt, won = dealt + deals, won + deals * share
    return dealt / spent, won / dealt


def compare(seed: int, rounds: int, seconds: float) -> None:
    rivals = {"treys": with_treys(seed), "eval7": with_eval7(seed), "pokerfast": with_pokerfast()}
    engines = {"holdem-bot": ours(seed)} | {f"{name} {version(name)}": run for name, run in rivals.items()}
    for run in engines.values():
        run()  # Nobody is charged for building tables.
    runs = [[measure(run, seconds) for run in engines.values()] for _ in range(rounds)]
    for place, name in enumerate(engines):
        rate, share = (median(run[place][figure] for run in runs) for figure in (0, 1))
        ratios = [run[0][0] / run[place][0] for run in runs]
        ratio = f"  ours is {median(ratios):.2f} times that ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:16}{rate:12,.0f} deals/s  equity {share:.3f}{ratio if place else ''}")


def time_ranges(seed: int, rounds: int) -> None:
    """What no other library does: several opponents with weighted ranges."""
    leaning = (1.0 + HIGH_RANK + LOW_RANK + 8 * (HIGH_RANK == LOW_RANK)) ** 3
    tight = parse_range("55+,A9+,KT+,QT+,JT")
    few, precise = Effort(1e-9, 700, 0), Effort(0.005, 1_000_000, 0)
    cases = {
        "1 weighted range": ([leaning], few),
        "3 weighted ranges": ([leaning] * 3, few),
        "9 weighted ranges": ([leaning] * 9, few),
        "9 weighted, to 0.005": ([leaning] * 9, precise),
        "9 tight, to 0.005": ([tight] * 9, precise),
        "1 weighted, exact": ([leaning], Effort(0.005, 0, 2_000_000)),
    }
    rng = default_rng(seed)
    for name, (ranges, effort) in cases.items():
        times = []
        for _ in range(rounds):
            began = process_time()
            result = showdowns(HAND, BOARD, ranges, effort, rng).equity
            times.append(process_time() - began)
        print(f"{name:22}{median(times) * 1000:7.2f} ms{result.deals:11,} deals  error {result.error:.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.4, help="for each library in each round")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, NumPy {version('numpy')} on {platform.machine()}, one core")
    compare(options.seed, options.rounds, options.seconds)
    time_ranges(options.seed, options.rounds)


if __name__ == "__main__":
    main()
