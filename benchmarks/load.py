"""One-person classic games on the real `holdem run`, against a stand-in that enforces Discord's limits.

People answer in 5 s, and have DMs on. At 20% of turns they raise, at 15% they follow the Hint, and they
start again when a game ends. Last, the new messages in a channel of eight are counted, private ones too.
Those eight fold to every bet, since the shortest hands make the most messages.
The stand-in shares the machine, and its delays count against the bot. Needs Linux, for /proc.
"""

import argparse
import asyncio
import math
import os
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from tests.standin.players import Channel, Regulars
from tests.standin.process import Bot
from tests.standin.server import stand_in

THINK, PATIENCE = 5, 10
CROWD = 8
OPENING, WARMING = 30, 30  # Seconds over which the tables open, and then before measuring begins.


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def report(name: str, value: float, most: float, unit: str) -> None:
    print(f"  {name:22}{value:9,.2f} {unit:9}{'ok' if value <= most else 'MISSED':7}(at most {most:,})")


async def measure(tables: int, seconds: int, folder: Path) -> None:
    async with stand_in() as discord, Bot(discord, folder) as bot, AsyncExitStack() as people:
        channels = [Channel(discord, f"Player{number}") for number in range(tables)]
        acknowledged: dict[int, float] = {}
        discord.on_acknowledged = lambda click_id: acknowledged.setdefault(click_id, time.monotonic())
        for channel in channels:
            channel.slash(channel.host, "start")
            await people.enter_async_context(Regulars(channel, think=THINK, patience=PATIENCE, lively=True))
            await asyncio.sleep(OPENING / tables)
        await asyncio.sleep(WARMING)

        def totals() -> tuple[float, ...]:
            hands = sum(len(channel.results) for channel in channels)
            return time.monotonic(), hands, discord.counted, cpu_seconds(bot.process.pid)

        before, memory = totals(), []
        for _ in range(seconds):
            await asyncio.sleep(1)
            memory.append(megabytes(bot.process.pid))
        elapsed, hands, counted, cpu = (now - then for now, then in zip(totals(), before, strict=True))
        await asyncio.sleep(PATIENCE)  # A click that is unanswered after this never was.

    clicks = {i: c for ch in channels for i, c in ch.clicks.items() if 0 <= c.at - before[0] <= elapsed}
    waits = [acknowledged.get(click_id, math.inf) - click.at for click_id, click in clicks.items()]
    updates = [(click.shown or math.inf) - click.at for click in clicks.values() if click.moves]
    fifth = max(1, seconds // 5)
    fifths = ", ".join(f"{fmean(memory[n : n + fifth]):.0f}" for n in range(0, seconds, fifth))
    checks = [
        ("acknowledged, p99", percentile(waits, 0.99) * 1000, 250, "ms"),
        ("acknowledged, worst", max(waits) * 1000, 3000, "ms"),
        ("table updated, p95", percentile(updates, 0.95) * 1000, 1500, "ms"),
        ("memory, most", max(memory), 300, "MB"),
        ("counted requests", counted / hands, 2.2, "a hand"),
        ("answered with 429", discord.refused[429], 0, "requests"),
        ("errors logged", bot.log.count("Traceback"), 0, ""),
    ]
    print(f"{tables} tables for {elapsed:.0f} s: {hands:,} hands, {len(clicks):,} clicks")
    for name, value, most, unit in checks:
        report(name, value, most, unit)
    # Clicks are saved first, so too much load shows here before it shows above.
    print(f"  a hand takes {tables * elapsed / hands:.1f} s at each table")
    print(f"  memory in each fifth of the run: {fifths} MB")
    print(f"  {counted / elapsed:.1f} counted requests a second; {cpu / elapsed:.0%} of one core", flush=True)


async def measure_a_crowd(seconds: int, folder: Path) -> None:
    async with stand_in() as discord, Bot(discord, folder) as bot:
        channel = Channel(discord, *(f"Player{number}" for number in range(CROWD)))
        await channel.start(chips=1_000_000)  # So that all of them stay in.
        first_table, began = channel.table.id, time.monotonic()
        seen: dict[int, float] = {}
        async with Regulars(channel, think=THINK, patience=PATIENCE, folds=1):
            while (now := time.monotonic()) < began + seconds:
                seen = {message.id: now for message in channel.messages if message.id >= first_table} | seen
                await asyncio.sleep(0.1)
    sent_at = list(seen.values())
    busiest = max(sum(0 <= at - first < 60 for at in sent_at) for first in sent_at)
    print(f"{CROWD} people in one channel for {seconds} s: {len(channel.results)} hands")
    report("new messages", 60 * len(sent_at) / seconds, 19, "a minute")
    report("in the busiest minute", busiest, 19, "")
    report("errors logged", bot.log.count("Traceback"), 0, "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[15, 150])
    parser.add_argument("--seconds", type=int, default=600)
    arguments = parser.parse_args()
    for tables in arguments.tables:
        with TemporaryDirectory() as folder:
            asyncio.run(measure(tables, arguments.seconds, Path(folder)))
    with TemporaryDirectory() as folder:
        asyncio.run(measure_a_crowd(arguments.seconds, Path(folder)))


if __name__ == "__main__":
    main()
