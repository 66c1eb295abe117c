"""How soon a puzzle appears on the real `holdem run`, and what that does to the tables beside it.

The tables play alone, and then while people answer puzzles at random, every few seconds, each in a
theme of their own. The bot starts with no puzzle ready. The stand-in's delays count against it.
"""

import argparse
import asyncio
import math
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import percentile, report
from engine.puzzles.puzzle import Theme
from tests.standin.players import Channel, Regulars, buttons, title
from tests.standin.process import Bot, until
from tests.standin.server import stand_in

THINK, WARMING, PATIENCE = 3, 10, 10


async def solve(channel: Channel, theme: Theme | None, place: int, stop_at: float) -> list[float]:
    """Gives the wait for each puzzle, in seconds."""
    rng, who = Random(place), channel.host
    await asyncio.sleep(2 * place)
    began = time.monotonic()
    asked = channel.slash(who, "practice puzzle", **({"theme": theme.value} if theme else {}))
    message = await until(lambda: channel.answer(asked))
    waits = [time.monotonic() - began]
    while time.monotonic() < stop_at:
        await asyncio.sleep(THINK * rng.uniform(0.5, 1.5))
        channel.press(who, rng.choice(list(buttons(message))), message)
        await until(lambda: "Next" in buttons(message))
        await asyncio.sleep(THINK * rng.uniform(0.5, 1.5))
        began = time.monotonic()
        channel.press(who, "Next", message)
        await until(lambda: title(message).startswith("Puzzle"))
        waits.append(time.monotonic() - began)
    return waits


async def measure(tables: int, seconds: int, folder: Path) -> None:
    async with stand_in() as discord, Bot(discord, folder) as bot, AsyncExitStack() as people:
        channels = [Channel(discord, f"Player{number}") for number in range(tables)]
        solvers = {theme: Channel(discord, "Solver") for theme in (None, *Theme)}
        for channel in channels:
            channel.slash(channel.host, "start")
            await people.enter_async_context(Regulars(channel, think=THINK, patience=PATIENCE, lively=True))
            await asyncio.sleep(WARMING / tables)
        alone = time.monotonic()
        await asyncio.sleep(seconds / 2)
        beside = time.monotonic()
        each = await asyncio.gather(
            *(
                solve(channel, theme, n, beside + seconds)
                for n, (theme, channel) in enumerate(solvers.items())
            )
        )
        ended = time.monotonic()
        await asyncio.sleep(2)

    waits, firsts = [1000 * wait for own in each for wait in own], [1000 * own[0] for own in each]
    print(f"{len(solvers)} people, {len(waits)} puzzles, median {median(waits):.0f} ms")
    report("a puzzle, p95", percentile(waits, 0.95), 300, "ms")
    report(
        "after each one's first, p95",
        percentile([1000 * wait for own in each for wait in own[1:]], 0.95),
        300,
        "ms",
    )
    print(f"  a theme's first since the start: median {median(firsts):.0f} ms, most {max(firsts):.0f} ms")
    moves = [click for channel in channels for click in channel.clicks.values() if click.moves]
    for name, start, end in ("alone", alone, beside), ("beside the puzzles", beside, ended):
        updates = [1000 * ((c.shown or math.inf) - c.at) for c in moves if start <= c.at < end]
        print(f"{tables} tables {name}: {len(updates)} moves, median {median(updates):.0f} ms")
        report("table updated, p95", percentile(updates, 0.95), 1500, "ms")
    report("errors logged", bot.log.count("Traceback"), 0, "")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=15)
    parser.add_argument("--seconds", type=int, default=70)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        asyncio.run(measure(arguments.tables, arguments.seconds, Path(scratch)))
