"""Time and bytes to draw and encode each picture. A table's targets are 25 ms and 80 KB.

"Warm" draws the same picture again. "Cold" first forgets every card and piece of text, which is
the worst that a busy bot can meet.
"""

import argparse
import platform
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from bot.domain.scene import scene_of
from bot.pictures import cards, lettering, names
from bot.pictures.chart import draw_chart
from bot.pictures.table import draw_table
from engine.cards import DECK, parse_cards
from engine.game import Game
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from
from engine.rules.settings import House, Settings
from engine.rules.state import FOLD
from engine.table.seats import Chair, Occupant, PlayerId
from engine.tournament.tournament import Tournament

FRIENDS = ("Ada", "Mabel", "Otto", "June", "Bo", "Priya", "Marcus", "Zoë", "Kofi", "Gus")
AWKWARD = (
    "Bartholomew Featherstonehaugh II",
    "Bartholomew Featherstonehaugh IV",
    "山田太郎",
    "김민준",
    "Александра",
    "محمد علي",
    "𝓕𝓪𝓷𝓬𝔂 🔥",
    "Z\u0337\u0322\u031ba\u0336\u0353l\u0334\u035dg\u0338o",
    "W" * 32,
    "_$x^2$",
)
CACHES = (cards.card_face, cards.draw_cards, lettering.lettering, lettering.width_of, names.shorten)


def played(cast: Sequence[str], stacks: Sequence[int], story: str, *, dealer_steps: int = 99) -> Game:
    """One hand, as far as the story goes. Its letters are fold, call, raise and all in."""
    seated = (Occupant(PlayerId(n), cast[n], False, stack, Chair(n)) for n, stack in enumerate(stacks))
    game = Tournament.of(Settings(), seated).next_hand()
    deal, moves = deal_from(Random(5).sample(DECK, 52), len(stacks), House.SIMPLE), list(story)
    while (hand := game.live_hand) and (moves if game.actor else dealer_steps):
        if game.actor is None:
            game, dealer_steps = game.deal_on(deal), dealer_steps - 1
            continue
        legal = legal_actions(hand)
        wagers = {"r": legal.nearest_wager(3 * legal.least), "a": legal.nearest_wager(legal.most)}
        game = game.act(game.actor.id, {"f": FOLD, "c": legal.check_or_call, **wagers}[moves.pop(0)])
    return game


def draw_game(game: Game, chances: Mapping[int, float]) -> bytes:
    """Working out the scene is part of the time."""
    assert game.table.latest is not None
    return draw_table(scene_of(game, game.table.latest, chances))


def night(cast: Sequence[str], players: int, hands: int, start: int) -> list[tuple[str, list[int]]]:
    rng = Random(1)
    walks = [[start, *(round(rng.gauss(0, 70)) for _ in range(hands))] for _ in range(players)]
    return [(cast[n % len(cast)], list(accumulate(walk))) for n, walk in enumerate(walks)]


def pictures() -> dict[str, Callable[[], bytes]]:
    deep = [100_000_000 - 9_876_543 * n for n in range(10)]
    all_in = played(FRIENDS, [400, 1250, 900, 2000], "faaa", dealer_steps=2)
    tables = {
        "2-preflop": played(FRIENDS, [1000] * 2, "r"),
        "3-uncalled": played(FRIENDS, [1000] * 3, "rff"),
        "6-flop": played(FRIENDS, [1000] * 6, "rfccfccr"),
        "6-showdown": played(FRIENDS, [1000] * 6, "rfccfc" + "c" * 12),
        "8-turn": played(AWKWARD[2:], [25_000] * 8, "c" * 17 + "rfr"),
        "10-betting": played(AWKWARD, deep, "a" * 9),
        "10-nine-pots": played(AWKWARD, deep, "a" * 10),
    }
    return {
        **{f"table-{name}": partial(draw_game, game, {}) for name, game in tables.items()},
        "table-4-all-in": partial(draw_game, all_in, {0: 0.62, 1: 0.376, 3: 0.004}),
        "cards": partial(cards.draw_cards, parse_cards("Ac Td"), four_colours=True),
        "chart-4-by-40": partial(draw_chart, night(FRIENDS, 4, 40, 1000), label="Chips"),
        "chart-36-by-5000": partial(draw_chart, night(AWKWARD, 36, 5000, 0), label="Net chips"),
    }


def measure(draw: Callable[[], bytes], rounds: int, *, cold: bool) -> float:
    """The median, in milliseconds of processor time."""
    spent = []
    for _ in range(rounds):
        for cache in CACHES if cold else ():
            cache.cache_clear()
        began = process_time()
        draw()
        spent.append(process_time() - began)
    return median(spent) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--save", type=Path, help="a folder to keep the pictures in")
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}, one core")
    for name, draw in pictures().items():
        png = draw()
        warm, cold = (measure(draw, options.rounds, cold=cold) for cold in (False, True))
        print(f"{name:20}{warm:7.1f} ms warm{cold:7.1f} ms cold{len(png) / 1000:7.1f} KB")
        if options.save:
            options.save.mkdir(parents=True, exist_ok=True)
            (options.save / f"{name}.png").write_bytes(png)


if __name__ == "__main__":
    main()
