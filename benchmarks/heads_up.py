"""What one player wins from another, heads-up at 100 big blinds.

python -m benchmarks.heads_up PLAYER OPPONENT [DEALS] [SEED]

Players are named as for `holdem simulate`. Each deal is played from both seats, and an all-in is paid by
its average. The two keep their reads of each other for a sitting of 100 deals.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import sys
from functools import partial

from numpy.random import default_rng

from benchmarks.cash_hands import expected_gain, per_hundred, play_betting
from bot.cli.cores import every_core
from bot.cli.simulator import player_named
from engine.cards import DECK
from engine.rules.dealer import deal_from
from engine.rules.settings import House
from engine.strategy.reads import Read
from engine.strategy.tracking import learn

SITTING = 100


def sitting(names: tuple[str, str], seed: int, number: int) -> list[float]:
    """The first player's gain on each deal, as the mean of the two seats."""
    rng, players = default_rng([seed, number]), [player_named(name) for name in names]
    reads, gains = [Read(), Read()], []
    for _ in range(SITTING):
        deal, gain = deal_from(rng.permutation(DECK).tolist(), 2, House.SIMPLE), 0.0
        for seat, order in enumerate((1, -1)):
            hand = play_betting(players[::order], reads[::order], deal, rng)
            reads = learn(reads[::order], hand)[::order]
            gain += expected_gain(hand, deal, seat) / 2
        gains.append(gain)
    return gains


def main(player: str, opponent: str, deals: int = 12_000, seed: int = 1) -> None:
    with every_core() as in_order:
        sittings = list(in_order(partial(sitting, (player, opponent), seed), range(deals // SITTING)))
    gains = [gain for each in sittings for gain in each]
    print(f"{player} against {opponent}, {len(gains):,} deals from both seats: {per_hundred(gains)}")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:]))
