"""How long the bot is down when it first starts on 300,000 hands that release 0.1.0 stored.

A finished game and a hand of its frozen database are repeated. The time runs from starting the real
`holdem run` until it is connected, so it holds the backup, the migrations and the start-up.
"""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.standin.process import Bot
from tests.standin.server import stand_in

FROZEN = Path(__file__).parents[1] / "tests" / "fixtures" / "releases" / "0.1.0" / "holdem.sqlite"
GAMES, HANDS = 10_000, 30
AIM = 60  # Seconds.
FIRST_COPY = 100  # A game id past those in the file.


def enlarge(file: Path) -> None:
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (n)")
        connection.executemany("INSERT INTO copies VALUES (?)", ((FIRST_COPY + n,) for n in range(GAMES)))
        for table, key in ("games", "id"), ("entries", "game_id"), ("slips", "game_id"):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join("n" if column == key else column for column in columns)
            connection.execute(f"INSERT INTO {table} SELECT {values} FROM copies, {table} WHERE {key} = 1")
        stacks, record = connection.execute("SELECT stacks, record FROM hands WHERE number = 2").fetchone()
        rows = ((FIRST_COPY + n // HANDS, 1 + n % HANDS, stacks, record) for n in range(GAMES * HANDS))
        connection.executemany("INSERT INTO hands VALUES (?, ?, ?, true, ?)", rows)
    print(f"{GAMES * HANDS:,} hands, in {file.stat().st_size / 1e6:,.0f} MB")


async def main(folder: Path) -> None:
    enlarge(Path(shutil.copy(FROZEN, folder / "holdem.db")))
    async with stand_in() as discord:
        for start in "upgrade", "the next start":
            began = time.monotonic()
            async with Bot(discord, folder):
                seconds = time.monotonic() - began
            print(f"  {start:16}{seconds:5.1f} s  {'ok' if seconds <= AIM else 'MISSED'}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
