"""Classic games on the real `holdem run`, against a stand-in that enforces Discord's limits.

People answer in 5 s, and have DMs on. At 20% of turns they raise, at 15% they follow the Hint, and they
start again when a game ends. Tables of several people have deep stacks, so that all stay in. Each run's
pace is compared with that of the first, which should be small enough to load nothing. The seconds a hand
vary with the cards, so the seconds from one of a person's moves to their next are the steadier measure.

`--uploads 2` repeats each run while two people upload hands for a leak report, again and again. Its pace is
compared with that of the same run without them.

`--beside COMMIT` repeats each run on that commit's bot, since only ratios within one run are steady.

`--self-limit` lets the bot turn tables away, as it does by default. Those refused ask again each minute,
and the pace is that of the tables in play. `--half-core 200` adds a last run of so many tables, in which the
bot has one core and shares it with a process that spins.

`--crowd` counts the new messages in a channel of eight instead, private ones too. Those eight fold to
every bet, since the shortest hands make the most messages.
The stand-in shares the machine, and its delays count against the bot. Needs Linux, for /proc.
"""

import argparse
import asyncio
import gc
import math
import operator
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import uvloop

from benchmarks.uploaders import Uploader, session_of
from bot.coaching.storage.grades import Grades
from bot.common.storage.database import Database
from tests.standin.players import Channel, Regulars, buttons
from tests.standin.postgres import new_database
from tests.standin.process import Bot, until
from tests.standin.server import stand_in

THINK, PATIENCE = 5, 10
CROWD, DEEP = 8, 1_000_000
NO_LIMIT = 1_000_000
ASKS_AGAIN, MINUTE, TWO_HOURS = 60, 60, 7200  # Seconds.
SHARDS = 2  # On PostgreSQL, each with a process of its own.
OPENING, WARMING = 30, 30  # Seconds over which the tables open, and then before measuring begins.


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def with_its_workers(pid: int) -> list[Path]:
    children = " ".join(each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children"))
    return [Path(f"/proc/{each}") for each in (pid, *children.split())]


def megabytes(pid: int) -> float:
    pages = sum(int((process / "statm").read_text().split()[1]) for process in with_its_workers(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    user_and_system = ((process / "stat").read_text().split()[13:15] for process in with_its_workers(pid))
    return sum(int(ticks) for both in user_and_system for ticks in both) / os.sysconf("SC_CLK_TCK")


def report(name: str, value: float, most: float, unit: str) -> None:
    print(f"  {name:22}{value:9,.2f} {unit:9}{'ok' if value <= most else 'MISSED':7}(at most {most:,})")


@dataclass(frozen=True)
class Load:
    tables: int
    seconds: int
    people: int = 1  # At each table.
    postgres: str | None = None  # A server's URL.
    uploaders: int = 0
    hands: int = 0  # In each upload.
    checkout: Path | None = None  # Of another commit.
    self_limit: bool = False
    half_core: bool = False


class Pace(NamedTuple):
    """Holds the seconds that a table takes for each."""

    hand: float
    move: float  # By a person.


@contextmanager
def half_a_core(pid: int) -> Iterator[None]:
    core = {max(os.sched_getaffinity(0))}
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as spinner:
        threads = [int(thread.name) for thread in Path(f"/proc/{pid}/task").iterdir()]
        for each in spinner.pid, *threads:
            os.sched_setaffinity(each, core)
        try:
            yield
        finally:
            spinner.kill()


async def ask_for_table(channel: Channel, **options: int) -> str:
    """Gives the first words of the refusal, or nothing if the lobby was posted."""
    asked = channel.slash(channel.host, "start", **options)
    await until(lambda: channel.table or channel.answer(asked))
    return "" if channel.table else str(await channel.said(asked))[:40]


async def measure(load: Load, folder: Path, unloaded: Pace | None = None) -> Pace:
    upload = session_of(load.hands) if load.uploaders else b""
    async with AsyncExitStack() as running:
        discord = await running.enter_async_context(stand_in())
        shards = SHARDS if load.postgres else 1
        url = f"sqlite:///{folder}/holdem.db"
        if load.postgres:
            url = await running.enter_async_context(new_database(load.postgres))
        bots = []
        for shard in range(shards):
            sharded = {"shard_count": shards, "shard_ids": shard} if load.postgres else {}
            bot = Bot(
                discord,
                folder,
                database_url=url,
                holdem_max_tables=NO_LIMIT,
                finds_its_limit=load.self_limit,
                **sharded,
            )
            if load.checkout:
                bot.launch = load.checkout / "tests/standin/launch.py"
                bot.env["PYTHONPATH"] = str(load.checkout)
            bots.append(await running.enter_async_context(bot))
            if load.half_core:
                running.enter_context(half_a_core(bot.process.pid))
        channels = [
            Channel(
                discord,
                *(f"Player{number * load.people + seat}" for seat in range(load.people)),
                guild=discord.backend.create_guild("Club", shard_id=number % shards, shard_count=shards),
            )
            for number in range(load.tables)
        ]
        acknowledged: dict[int, float] = {}
        shown: Counter[int] = Counter()  # Posts and edits, by channel.
        for channel in channels:
            channel.on_posted.append(lambda message: shown.update([message.channel_id]))
        discord.on_acknowledged = lambda click_id: acknowledged.setdefault(click_id, time.monotonic())

        opened: list[Channel] = []
        refusals: Counter[str] = Counter()

        async def open_table(channel: Channel, after: float) -> None:
            await asyncio.sleep(after)
            if not (refusal := await ask_for_table(channel, **({"chips": DEEP} if load.people > 1 else {}))):
                await channel.deal()
                opened.append(channel)
                regulars = Regulars(channel, think=THINK, patience=PATIENCE, lively=True)
                await running.enter_async_context(regulars)
            else:
                refusals[refusal] += 1
                running.callback(asyncio.create_task(open_table(channel, ASKS_AGAIN)).cancel)

        idle = max(megabytes(bot.process.pid) for bot in bots)
        await asyncio.gather(
            *(
                open_table(channel, 1 + OPENING * number / load.tables)
                for number, channel in enumerate(channels)
            )
        )
        uploaders = [Uploader(discord, upload, load.hands) for _ in range(load.uploaders)]
        for uploader in uploaders:
            running.callback(asyncio.create_task(uploader.keep_uploading()).cancel)
        await asyncio.sleep(WARMING)

        def totals() -> tuple[float, ...]:
            hands = sum(len(channel.results) for channel in channels)
            cpu = sum(cpu_seconds(bot.process.pid) for bot in bots)
            graded = sum(uploader.graded for uploader in uploaders)
            return time.monotonic(), hands, discord.counted, shown.total(), cpu, time.process_time(), graded

        before, memory, playing = totals(), [], []
        for _ in range(load.seconds):
            await asyncio.sleep(1)
            memory.append(sum(megabytes(bot.process.pid) for bot in bots))
            if len(memory) % MINUTE == 0:
                gc.freeze()  # The stand-in keeps every message, and would stall while it went over them all.
            if len(memory) % (10 * MINUTE) == 0:
                print(f"after {len(memory) // MINUTE} minutes, {memory[-1]:.0f} MB", file=sys.stderr)
            playing.append(sum("Play again" not in buttons(channel.table) for channel in opened))
        elapsed, hands, counted, edits, cpu, own, graded = map(operator.sub, totals(), before)
        running.push_async_callback((database := Database(url)).aclose)
        ungraded = len(await Grades(database).ungraded())
        await asyncio.sleep(PATIENCE)  # A click that is unanswered after this never was.

    clicks = {i: c for ch in channels for i, c in ch.clicks.items() if 0 <= c.at - before[0] <= elapsed}
    waits = [acknowledged.get(click_id, math.inf) - click.at for click_id, click in clicks.items()]
    updates = [(click.shown or math.inf) - click.at for click in clicks.values() if click.moves]
    fifth, played = max(1, load.seconds // 5), fmean(playing) * elapsed
    pace = Pace(played / hands, played / len(updates))
    middle = load.seconds // 2
    growth = fmean(memory[-MINUTE:]) - fmean(memory[max(0, middle - MINUTE) : middle + 1])
    fifths = ", ".join(f"{fmean(memory[n : n + fifth]):.0f}" for n in range(0, load.seconds, fifth))
    beside, slowest = "no uploads" if uploaders else "unloaded", 1.15 if load.self_limit else 1.1
    checks = [
        ("acknowledged, p99", percentile(waits, 0.99) * 1000, 250, "ms"),
        ("acknowledged, worst", max(waits) * 1000, 3000, "ms"),
        ("table updated, p95", percentile(updates, 0.95) * 1000, 1500, "ms"),
        *([(f"a hand, to {beside}", pace.hand / unloaded.hand, slowest, "times")] if unloaded else []),
        *([(f"a move, to {beside}", pace.move / unloaded.move, slowest, "times")] if unloaded else []),
        *([("memory, second half", growth, 10, "MB more")] if load.seconds >= TWO_HOURS else []),
        *([("uploads that failed", sum(each.failed for each in uploaders), 0, "")] if uploaders else []),
        ("memory, idle", idle, 200, "MB"),
        ("memory, most", max(memory), 500, "MB"),
        *([("counted requests", counted / hands, 2.2, "a hand")] if load.people == 1 else []),
        ("answered with 429", discord.refused[429], 0, "requests"),
        ("errors logged", sum(bot.log.count("Traceback") for bot in bots), 0, ""),
    ]
    print(
        f"{load.tables} tables of {load.people} for {elapsed:.0f} s: {hands:,} hands, {len(clicks):,} clicks"
    )
    for name, value, most, unit in checks:
        report(name, value, most, unit)
    if load.self_limit:
        print(f"  it took {len(opened)} of them, and {fmean(playing):.0f} were in play on average")
    if refusals:
        print(f"  refusals: {dict(refusals)}")
    if uploaders:
        print(f"  meanwhile {graded:,} hands were graded, in uploads of {load.hands:,} by {load.uploaders}")
    if discord.over_limits:
        print(f"  limits passed: {dict(discord.over_limits)}")
    print(f"  a hand takes {pace.hand:.1f} s and {edits / hands:.1f} edits, and a move {pace.move:.2f} s")
    print(f"  {ungraded} hands were left to grade")
    print(f"  CPU for a hand: {cpu / hands * 1000:.0f} ms, and {own / hands * 1000:.0f} ms in the stand-in")
    print(f"  memory in each fifth of the run: {fifths} MB")
    print(f"  {counted / elapsed:.1f} counted requests a second; {cpu / elapsed:.0%} of one core", flush=True)
    return pace


async def measure_a_crowd(seconds: int, folder: Path) -> None:
    async with stand_in() as discord, Bot(discord, folder) as bot:
        channel = Channel(discord, *(f"Player{number}" for number in range(CROWD)))
        await channel.start(chips=DEEP)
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


def run(load: Load, unloaded: Pace | None) -> Pace:
    with TemporaryDirectory() as folder:
        return uvloop.run(measure(load, Path(folder), unloaded))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[30, 400])
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--people", type=int, default=1, help="at each table")
    parser.add_argument("--postgres", action="store_true", help="two processes; run it under .ci/postgres")
    parser.add_argument("--uploads", type=int, default=0, help="how many people upload meanwhile")
    parser.add_argument("--hands", type=int, default=1000, help="in each upload")
    parser.add_argument("--beside", metavar="COMMIT")
    parser.add_argument("--self-limit", action="store_true")
    parser.add_argument("--half-core", type=int, metavar="TABLES")
    parser.add_argument("--crowd", action="store_true")
    arguments = parser.parse_args()
    if arguments.postgres and "HOLDEM_TEST_POSTGRES" not in os.environ:
        parser.error("--postgres needs a server's URL in HOLDEM_TEST_POSTGRES")
    server = os.environ["HOLDEM_TEST_POSTGRES"] if arguments.postgres else None
    if arguments.crowd:
        with TemporaryDirectory() as folder:
            uvloop.run(measure_a_crowd(arguments.seconds, Path(folder)))
        return
    common = Load(0, arguments.seconds, arguments.people, server)
    with TemporaryDirectory() as other:
        bots = {"This checkout": replace(common, self_limit=arguments.self_limit)}
        if arguments.beside:
            files = subprocess.check_output(["git", "archive", arguments.beside])
            subprocess.run(["tar", "-x", "-C", other], input=files, check=True)
            bots[arguments.beside] = replace(common, checkout=Path(other))
        unloaded: dict[str, Pace] = {}
        for tables, (name, bot) in product(arguments.tables, bots.items()):
            print(f"{name}: ", end="")
            pace = run(load := replace(bot, tables=tables), unloaded.get(name))
            unloaded.setdefault(name, pace)
            if arguments.uploads and not load.checkout:
                run(replace(load, uploaders=arguments.uploads, hands=arguments.hands), pace)
        for name, bot in bots.items() if arguments.half_core else ():
            print(f"{name}, on half a core: ", end="")
            run(replace(bot, tables=arguments.half_core, half_core=True), unloaded[name])


if __name__ == "__main__":
    main()
