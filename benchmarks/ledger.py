"""A balance and the rich list with a million ledger rows, on the real `holdem run` and SQLite.

All the rows are in one server, among 5,000 people, and a fifth of them are the user's. Times run from
the command or click to its answer. The doctor's check of the books is then timed, and must find no fault.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import aclosing, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.large_database import report
from bot.common.storage.database import Database
from bot.table.rules.bankroll.accounts import MovementKind
from bot.table.storage.clubs import Clubs
from bot.upkeep.storage.audit import discrepancies
from tests.standin.players import Channel, words
from tests.standin.process import Bot
from tests.standin.server import stand_in

ROWS, PEOPLE, TRIES = 1_000_000, 5_000, 15


def movements(rng: Random) -> Iterator[tuple[int, MovementKind, int, int]]:
    """A grant to each account, and then games in which two buy in and one takes it all."""
    for account in range(1, PEOPLE + 1):
        yield account, MovementKind.GRANT, 1_000_000, 0
    yield from ((1, MovementKind.GRANT, 1, 0) for _ in range((ROWS - PEOPLE) % 3))
    for game in range(1, (ROWS - PEOPLE) // 3 + 1):
        pair = [1 if game % 5 < 2 else rng.randint(2, PEOPLE), rng.randint(2, PEOPLE)]
        yield from ((account, MovementKind.BUY_IN, -100, game) for account in pair)
        yield rng.choice(pair), MovementKind.PRIZE, 200, game


def fill(file: Path, guild_id: int, user_id: int) -> None:
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.executemany(
            "INSERT INTO accounts (id, guild_id, user_id, name, balance, next_top_up) "
            "VALUES (?, ?, ?, ?, 0, 0)",
            ((n, guild_id, user_id + 10**6 * (n - 1), f"Player {n}") for n in range(1, PEOPLE + 1)),
        )
        connection.executemany(
            "INSERT INTO ledger (account_id, kind, chips, game_id, guild_id, at, tournament_id) "
            f"VALUES (?, ?, ?, ?, {guild_id}, {time.time()}, 0)",
            movements(Random(1)),
        )
        connection.execute(
            "UPDATE accounts SET balance = (SELECT sum(chips) FROM ledger WHERE account_id = accounts.id)"
        )
        rows, own = connection.execute("SELECT count(*), sum(account_id = 1) FROM ledger").fetchone()
    print(f"{rows:,} rows, {own:,} of them the asker's, in {file.stat().st_size / 1e6:,.0f} MB")


async def ask(channel: Channel) -> tuple[float, float]:
    """The seconds to a balance, and to the rich list."""

    async def seconds_to(shown: Callable[[], object], began: float) -> float:
        while not shown():
            assert time.monotonic() - began < 60, "no answer came"
            await asyncio.sleep(0.001)
        return time.monotonic() - began

    began, asked = time.monotonic(), channel.slash("Ada", "club chips")
    balance = await seconds_to(lambda: channel.answer(asked), began)
    panel = channel.answer(asked)
    assert "Balance: " in words(panel), words(panel)
    await asyncio.sleep(0.5)
    began = time.monotonic()
    channel.press("Ada", "Rich list", panel)
    return balance, await seconds_to(lambda: "1st" in words(panel), began)


async def main(folder: Path) -> None:
    file = folder / "holdem.db"
    async with stand_in() as discord, aclosing(Database.at(file)) as database:
        channel, times = Channel(discord, "Ada"), []
        await database.migrate()
        fill(file, channel.guild.id, channel.people["Ada"])
        await Clubs(database).change(channel.guild.id, bankroll=True)
        async with Bot(discord, folder):
            for _ in range(TRIES):
                await asyncio.sleep(1)
                times.append(await ask(channel))
        report("a balance", [balance for balance, _ in times], 100)
        report("the rich list", [richest for _, richest in times], 100)
        began, cpu = time.monotonic(), time.process_time()
        assert await discrepancies(database) == []
        print(f"  the check: {time.monotonic() - began:.1f} s, {time.process_time() - cpu:.1f} s of CPU")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
