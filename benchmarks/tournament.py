"""A tournament of 200 people on the real `holdem run`, against a stand-in that enforces Discord's limits.

It times the start, until the last table shows its first hand. Then people play as in `benchmarks.load`,
whose limits on answers apply from the start on. Needs Linux, for /proc.
"""

import argparse
import asyncio
import math
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.load import PATIENCE, THINK, cpu_seconds, megabytes, percentile, report
from engine.tournament.format import CLUB_TABLE, MAX_ENTRANTS
from tests.standin.players import Regulars, title
from tests.standin.process import Bot, until
from tests.standin.server import stand_in
from tests.standin.tournament import Club

LONGEST_START = 120  # Seconds, after which a table that is not dealing never will be.


async def measure(entrants: int, seconds: int, folder: Path) -> None:
    regulars = partial(Regulars, think=THINK, patience=PATIENCE, lively=True)
    tables = math.ceil(entrants / CLUB_TABLE.seats)
    async with stand_in() as discord, Bot(discord, folder) as bot, Club(discord, entrants, regulars) as club:
        acknowledged: dict[int, float] = {}
        discord.on_acknowledged = lambda click_id: acknowledged.setdefault(click_id, time.monotonic())
        await club.register(coaching=True)

        def dealing() -> int:
            return sum(any(title(post) == "Hand 1" for post in channel.posts) for channel in club.channels)

        began, cpu = time.monotonic(), cpu_seconds(bot.process.pid)
        club.start()
        await until(lambda: dealing() == tables, LONGEST_START)
        start, memory = time.monotonic() - began, []
        for _ in range(seconds):
            await asyncio.sleep(1)
            memory.append(megabytes(bot.process.pid))
        elapsed, cpu = time.monotonic() - began, cpu_seconds(bot.process.pid) - cpu
        hands = sum(len(channel.results) for channel in club.channels)
        await asyncio.sleep(PATIENCE)  # A click that is unanswered after this never was.

    clicks = {i: c for each in club.channels for i, c in each.clicks.items() if 0 <= c.at - began <= elapsed}
    waits = [acknowledged.get(click_id, math.inf) - click.at for click_id, click in clicks.items()]
    updates = [(click.shown or math.inf) - click.at for click in clicks.values() if click.moves]
    print(
        f"{entrants} entrants at {tables} tables for {elapsed:.0f} s: {hands:,} hands, {len(clicks):,} clicks"
    )
    report("every table dealing", start, 30, "s")
    report("acknowledged, p99", percentile(waits, 0.99) * 1000, 250, "ms")
    report("acknowledged, worst", max(waits) * 1000, 3000, "ms")
    report("table updated, p95", percentile(updates, 0.95) * 1000, 1500, "ms")
    report("memory, most", max(memory), 300, "MB")
    report("answered with 429", discord.refused[429], 0, "requests")
    report("errors logged", bot.log.count("Traceback"), 0, "")
    print(f"  {cpu / elapsed:.0%} of one core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entrants", type=int, nargs="?", default=MAX_ENTRANTS)
    parser.add_argument("--seconds", type=int, default=300, help="a full table's hand takes about 120")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        uvloop.run(measure(arguments.entrants, arguments.seconds, Path(folder)))


if __name__ == "__main__":
    main()
