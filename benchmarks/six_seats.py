"""How the computers play at six seats and 100 big blinds, in the figures that players compare.

python -m benchmarks.six_seats [PLAYER] [HANDS] [SEED]

The one player takes every seat, and the reads last for a sitting of 100 hands.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import fmean

from numpy.random import default_rng

from benchmarks.cash_hands import play_betting
from bot.cli.cores import every_core
from bot.cli.simulator import player_named
from engine.cards import DECK
from engine.rules.dealer import deal_from
from engine.rules.hand import decisions
from engine.rules.settings import House
from engine.rules.state import WAGERS, Hand, Kind, Street
from engine.strategy.reads import Read
from engine.strategy.situation import situation_of, story_of
from engine.strategy.tracking import learn

SEATS, SITTING = 6, 100
_OPENING_SEATS = {5: "Opens under the gun", 2: "Opens on the button"}  # By seats to the big blind.


def chances_taken(hand: Hand) -> Iterator[tuple[str, bool]]:
    """Each chance that a player had to do one of these things, and whether they did."""
    for before, action in decisions(hand):
        spot, wagered = situation_of(before, story_of(before)), action.kind in WAGERS
        if spot.street == Street.PREFLOP:
            if spot.wagers + spot.limpers == 0 and spot.place in _OPENING_SEATS:
                yield _OPENING_SEATS[spot.place], wagered
            elif spot.wagers == 1:
                yield "Re-raises an open", wagered
            elif spot.wagers == 2 and spot.invested:
                yield "Folds to a re-raise", action.kind is Kind.FOLD
        elif spot.street == Street.FLOP and not spot.wagers:
            if spot.leads:
                yield "Bets the flop as raiser", wagered
            elif spot.leader_waiting:
                yield "Bets into the raiser", wagered
    early = [event for event in hand.log if event.street is Street.PREFLOP]
    for seat in range(SEATS):
        kinds = {event.kind for event in early if event.seat == seat}
        yield "Enters", bool(kinds & {Kind.CALL, Kind.RAISE})
        yield "Raises before the flop", Kind.RAISE in kinds
        if Kind.FOLD not in kinds and (hand.board or len(hand.live) > 1):
            yield "Reaches a showdown, having seen the flop", seat in hand.live and len(hand.live) > 1


def sitting(name: str, seed: int, number: int) -> list[tuple[str, bool]]:
    rng, reads = default_rng([seed, number]), [Read()] * SEATS
    taken: list[tuple[str, bool]] = []
    for _ in range(SITTING):
        deal = deal_from(rng.permutation(DECK).tolist(), SEATS, House.SIMPLE)
        hand = play_betting([player_named(name)] * SEATS, reads, deal, rng)
        taken += chances_taken(hand)
        first, *rest = learn(reads, hand)
        reads = [*rest, first]  # The button moves on.
    return taken


def main(name: str = "otto@hard", hands: int = 6000, seed: int = 1) -> None:
    counts = defaultdict(list)
    with every_core() as in_order:
        for taken in in_order(partial(sitting, name, seed), range(hands // SITTING)):
            for what, did in taken:
                counts[what].append(did)
    for what, chances in sorted(counts.items()):
        rate = fmean(chances)
        print(f"{what}: {rate:.1%} ± {100 * math.sqrt(rate * (1 - rate) / len(chances)):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:2], *map(int, sys.argv[2:]))  # type: ignore[arg-type]
