"""How long a computer's decision and a Hint take with nothing cached, on the spots of simulated games."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from time import perf_counter

import numpy as np

from engine.coach.hint import hint
from engine.players.characters import CHARACTERS
from engine.rules.hand import decisions
from engine.rules.views import SeatView
from engine.simulation.games import play_hands
from engine.simulation.scripts import SCRIPTS
from engine.strategy.holdings import distinct_holdings, made_ranks
from engine.strategy.player import Player
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read
from engine.strategy.tracking import _distinct_habits

CAST: list[Player] = [*CHARACTERS.values()]
TABLES = {
    "4 seats": [SCRIPTS["hint"], *CAST[:3]],
    "10 seats": [SCRIPTS["hint"], *CAST],
    "10 seats, nobody folding": [SCRIPTS["caller"]] * 8 + [SCRIPTS["half-pot"]] * 2,
}
DECISIONS, HINTS = 2000, 300


def spots(players: Sequence[Player]) -> Iterator[tuple[SeatView, list[Read]]]:
    for number in range(10_000):
        for game, deal, reads in play_hands(players, 1, number):
            assert game.hand is not None
            for before, _ in decisions(game.hand):
                assert before.actor is not None
                yield deal.view(before, before.actor), reads


def milliseconds(work: Callable[[], object]) -> float:
    for cached in distinct_holdings, made_ranks, decision_in, _distinct_habits:
        cached.cache_clear()
    began = perf_counter()
    work()
    return 1000 * (perf_counter() - began)


def main() -> None:
    rng = np.random.default_rng(1)
    for name, players in TABLES.items():
        chosen = list(islice(spots(players), DECISIONS))
        moves = [milliseconds(partial(CHARACTERS["Otto"].decide, *spot, rng)) for spot in chosen]
        asked = chosen[:: DECISIONS // HINTS]
        hints = [milliseconds(partial(hint, *spot)) for spot in asked]
        print(
            f"{name}: decision median {np.median(moves):.1f} ms, p99 {np.percentile(moves, 99):.1f} ms; "
            f"Hint median {np.median(hints):.0f} ms, p99 {np.percentile(hints, 99):.0f} ms"
        )


if __name__ == "__main__":
    main()
