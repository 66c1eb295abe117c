"""Hands a second from PokerStars text, beside pokerkit's parser; then time and memory against file size.

The hands are seeded six-player ones, which fold about as often as people do. "Checked" plays each through the
engine to the pots that the text states. pokerkit's parser also plays each hand, and checks no result.
"""

import argparse
import platform
import tracemalloc
import warnings
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from random import Random
from statistics import mean, median
from time import process_time

from pokerkit import HandHistory

from benchmarks.engine_speed import PLAYERS, SETUP
from engine.cards import DECK
from engine.history.pokerstars import Heading, to_pokerstars
from engine.history.reading import HandFile, hands_in, replay_files
from engine.history.replay import Status
from engine.rules import hand as hands
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.settings import House
from engine.rules.state import FOLD

FOLDS_BEFORE_FLOP, FOLDS_AFTER, WAGERS = 0.7, 0.45, 0.3  # The last is of the turns that are no fold.
START = datetime(2026, 1, 1, tzinfo=UTC)


def written_hand(rng: Random, number: int) -> str:
    deck = list(DECK)
    rng.shuffle(deck)
    hand, deal = hands.start(SETUP), deal_from(deck, PLAYERS, House.CARDROOM)
    while not hand.over:
        if hand.actor is None:
            hand = dealer_step(hand, deal, House.CARDROOM)
            continue
        legal = legal_actions(hand)
        if legal.to_call and rng.random() < (FOLDS_AFTER if hand.board else FOLDS_BEFORE_FLOP):
            action = FOLD
        elif rng.random() < WAGERS:
            action = legal.nearest_wager(pot_sized(hand, rng.uniform(0.4, 1)))
        else:
            action = legal.check_or_call
        hand = hands.act(hand, hand.actor, action)
    time = f"{START + timedelta(minutes=number):%Y/%m/%d %H:%M:%S}"
    chairs = range(1, PLAYERS + 1)
    heading = Heading(number, 1, time, None, PLAYERS, chairs, [f"Player{chair}" for chair in chairs])
    return to_pokerstars(hand, heading, deal.view(hand, number % PLAYERS))


def read(text: str) -> int:
    return sum(section.flaw is None for section in hands_in(text))


def check(text: str) -> int:
    return sum(result.status is Status.OK for result in replay_files([HandFile("hands", text)]))


def read_in_pokerkit(text: str) -> int:
    with warnings.catch_warnings(action="ignore"):
        return sum(1 for _ in HandHistory.from_pokerstars(text))


def seconds(reader: Callable[[str], int], written: list[str]) -> float:
    text, began = "".join(written), process_time()
    if (count := reader(text)) != len(written):
        raise SystemExit(f"{reader.__name__} took {count:,} of {len(written):,} hands.")
    return process_time() - began


def megabytes(written: list[str]) -> float:
    """Returns the most memory that checking takes, beyond the text itself."""
    text = "".join(written)
    tracemalloc.start()
    check(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="in the smaller file")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, few = Random(options.seed), options.hands
    written = [written_hand(rng, number) for number in range(1, 10 * few + 1)]
    lines = sum(len(text.strip().splitlines()) for text in written) / len(written)
    print(f"Python {platform.python_version()} on {platform.machine()}, one core, {lines:.0f} lines a hand")

    readers = {
        "Read": (read, few),
        "Read and checked": (check, few),
        f"pokerkit {version('pokerkit')}": (read_in_pokerkit, max(1, few // 10)),
    }
    rounds = [
        [count / seconds(reader, written[:count]) for reader, count in readers.values()]
        for _ in range(options.rounds)
    ]
    for name, rates in zip(readers, zip(*rounds, strict=True), strict=True):
        print(f"{name:18}{median(rates):8,.0f} hands/s ({min(rates):,.0f} to {max(rates):,.0f})")
    # Half of the small files come before the large one and half after, so that other load weighs alike.
    parts = [written[start : start + few] for start in range(0, len(written), few)]
    *small, large = [seconds(check, part) for part in (*parts[:5], written)]
    small += [seconds(check, part) for part in parts[5:]]
    for part, spent in (parts[0], mean(small)), (written, large):
        print(f"Checked {len(part):7,} hands{spent:7.2f} s{megabytes(part):7.2f} MB")


if __name__ == "__main__":
    main()
