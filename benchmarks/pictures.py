"""Time and bytes to draw and encode each picture. A table's targets are 25 ms and 80 KB.

"Warm" draws the same picture again. "Cold" first forgets every card, avatar and piece of text,
which is the worst that a busy bot can meet.
"""

import argparse
import platform
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import cache, partial
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from matplotlib.cbook import get_sample_data
from PIL import Image

from bot.common.drawing import lettering, names
from bot.table.pictures import cards, faces
from bot.table.pictures.picture import draw_table
from bot.table.pictures.race import draw_chart
from bot.table.rules.scene import Viewer, scene_of
from engine.cards import DECK, parse_cards
from engine.game import Game
from engine.players.characters import CAST
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from
from engine.rules.settings import House, Settings
from engine.rules.state import FOLD
from engine.table.seats import Chair, PlayerId, SeatedPlayer
from engine.tournament.sit_and_go import SitAndGo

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
SOLO = (FRIENDS[0], *CAST)


@cache
def photograph() -> bytes:
    """The kind of avatar that packs worst. It comes with matplotlib."""
    file, size = BytesIO(), (faces.AVATAR_SIZE, faces.AVATAR_SIZE)
    with Image.open(str(get_sample_data("grace_hopper.jpg", asfileobj=False))) as photo:
        photo.resize(size, box=(60, 20, 460, 420)).save(file, "PNG")
    return file.getvalue()


@cache
def fetched() -> faces.Face:
    return faces.avatar(photograph())


@cache
def avatars(people: int) -> dict[PlayerId, faces.Face]:
    """As they are on arrival, with none yet cut to a size."""
    return {PlayerId(n): deepcopy(fetched()) for n in range(people)}


CACHES = (
    cards._card_sprite,
    cards.draw_cards,
    lettering.lettering,
    lettering.width_of,
    names.shorten,
    avatars,
)


def played(cast: Sequence[str], stacks: Sequence[int], story: str, *, dealer_steps: int = 99) -> Game:
    """One hand, as far as the story goes. Its letters are fold, call, raise and all in."""
    seated = (
        SeatedPlayer(PlayerId(n), cast[n], cast[n] in CAST, stack, Chair(n)) for n, stack in enumerate(stacks)
    )
    game = SitAndGo.of(Settings(), seated).next_hand()
    deal, moves = deal_from(Random(5).sample(DECK, 52), len(stacks), House.SIMPLE), list(story)
    while (hand := game.live_hand) and (moves if game.actor else dealer_steps):
        if game.actor is None:
            game, dealer_steps = game.deal_on(deal), dealer_steps - 1
            continue
        legal = legal_actions(hand)
        wagers = {"r": legal.nearest_wager(3 * legal.least), "a": legal.nearest_wager(legal.most)}
        game = game.act(game.actor.id, {"f": FOLD, "c": legal.check_or_call, **wagers}[moves.pop(0)])
    return game


def draw_game(
    game: Game, chances: Mapping[int, float], photos: int = 0, viewer: Viewer | None = None
) -> bytes:
    """Working out the scene is part of the time."""
    assert game.table.latest is not None
    scene = scene_of(game, game.table.latest, chances)
    return draw_table(scene.seen_by(viewer) if viewer else scene, avatars(photos))


def night(cast: Sequence[str], players: int, hands: int, start: int) -> list[tuple[str, list[int]]]:
    rng = Random(1)
    walks = [[start, *(round(rng.gauss(0, 70)) for _ in range(hands))] for _ in range(players)]
    return [(cast[n % len(cast)], list(accumulate(walk))) for n, walk in enumerate(walks)]


def pictures() -> dict[str, Callable[[], bytes]]:
    deep = [100_000_000 - 9_876_543 * n for n in range(10)]
    all_in = played(FRIENDS, [400, 1250, 900, 2000], "faaa", dealer_steps=2)
    solo = played(SOLO, [1000] * 4, "rccfcrc")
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
        "table-4-computers": partial(draw_game, solo, {}, 1),
        "table-4-own-cards": partial(draw_game, solo, {}, 1, Viewer(PlayerId(0), parse_cards("Ac Td"))),
        "table-10-computers": partial(draw_game, played(SOLO, [1000] * 10, "c" * 11 + "rcf"), {}, 1),
        "table-6-photos": partial(draw_game, tables["6-flop"], {}, 6),
        "table-10-photos": partial(draw_game, tables["10-betting"], {}, 10),
        "cards": partial(cards.draw_cards, parse_cards("Ac Td"), four_colours=True),
        "chart-4-by-40": partial(draw_chart, night(FRIENDS, 4, 40, 1000), label="Chips"),
        "chart-36-by-5000": partial(draw_chart, night(AWKWARD, 36, 5000, 0), label="Net chips"),
    }


def measure(draw: Callable[[], object], rounds: int, *, cold: bool) -> float:
    """The median, in milliseconds of processor time."""
    spent = []
    for _ in range(rounds):
        for kept in CACHES if cold else ():
            kept.cache_clear()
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
    arrival = measure(partial(faces.avatar, photograph()), options.rounds, cold=False)
    print(f"{'avatar':20}{arrival:7.1f} ms once, when it is fetched")


if __name__ == "__main__":
    main()
