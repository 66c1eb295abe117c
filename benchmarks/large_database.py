"""Start-up and queries with 10,000 finished games and 300,000 hands stored, on the real `holdem run`.

One game is played and graded, and its rows are repeated. All are in one server among 500 people,
and the person who asks has played in every fifth game. Times run from the command to its answer.
"""

import asyncio
import sqlite3
import time
from contextlib import aclosing, closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.storage.database import Database
from bot.storage.games import Games
from bot.storage.grades import Grades
from bot.storage.records import Cursor, Table
from bot.storage.schema import metadata
from bot.tables import moves
from bot.tables.background import Background
from bot.tables.grading import Grader
from bot.tables.schedule import Step, pending
from bot.tables.service import Tables
from engine.rules.betting import legal_actions
from engine.rules.settings import Settings
from engine.rules.state import CALL, CHECK
from tests.standin.players import Channel
from tests.standin.process import Bot
from tests.standin.server import stand_in

GAMES, HANDS, PEOPLE, TRIES = 10_000, 30, 500, 9
QUERIES = [
    ("scores", {}, "Scores"),
    ("scores", {"leaderboard": "all time"}, "Leaderboard"),
    ("stats", {}, "Your record"),
]


def go_along(table: Table, host: moves.Asker) -> Table:
    game = table.game
    if game.hands_played == HANDS - 1 and not game.last_hand:
        return moves.announce_last_hand(table, host)
    if game.hand is None or game.actor is None or pending(table) is not Step.CLOCK:
        return table
    return moves.play(table, game.actor.id, game.turn, CALL if legal_actions(game.hand).to_call else CHECK)


async def play_one(file: Path, guild_id: int, channel_id: int, host: moves.Asker) -> None:
    async with aclosing(Database.at(file)) as database:
        await database.migrate()
        games, background, rng = Games(database), Background(), Random(1)
        tables = Tables(games, background, time.time, pace=0, rng=rng)
        table = await tables.create(guild_id, channel_id, host, Settings(chips=1_000_000))
        await tables.apply(table.id, partial(moves.join, asker=moves.Asker(host.id + 1, "Ben"), rng=rng))
        await tables.apply(table.id, partial(moves.begin, asker=host, rng=rng))
        while not (await tables.apply(table.id, partial(go_along, host=host))).game.ending:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        await Grader(games, Grades(database), background).catch_up(table.id)
        await games.move_cursor(table.id, Cursor(HANDS + 2, None, done=True))
        await background.close()


def repeat_it(file: Path, asker_id: int) -> None:
    others = f"1000 + (n * 7 + (user_id = {asker_id})) % {PEOPLE}"
    changed = {
        "id": "n",
        "game_id": "n",
        "snapshot": """replace(snapshot, '"public":{"id":1,', '"public":{"id":' || n || ',')""",
        "user_id": f"iif(n % 5 = 0 AND user_id = {asker_id}, user_id, {others})",
    }
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (n)")
        connection.executemany("INSERT INTO copies VALUES (?)", ((n,) for n in range(2, GAMES + 1)))
        for table in metadata.sorted_tables:
            names = [column.name for column in table.columns]
            values = ", ".join(changed.get(name, name) for name in names)
            connection.execute(
                f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM copies, {table}"
            )
        rows = [
            connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("games", "hands")
        ]
    print(f"{rows[0]:,} games and {rows[1]:,} hands, in {file.stat().st_size / 1e6:,.0f} MB")


def report(name: str, seconds: list[float], most: int) -> None:
    verdict = "ok" if max(seconds) * 1000 <= most else "MISSED"
    print(
        f"  {name:22} median {median(seconds) * 1000:5,.0f} ms, worst {max(seconds) * 1000:5,.0f}  {verdict}"
    )


async def main(folder: Path) -> None:
    async with stand_in() as discord:
        channel, file, starts = Channel(discord, "Ada"), folder / "holdem.db", []
        await play_one(file, channel.guild.id, channel.id, moves.Asker(channel.people["Ada"], "Ada"))
        repeat_it(file, channel.people["Ada"])
        for _ in range(3):
            began = time.monotonic()
            async with Bot(discord, folder):
                starts.append(time.monotonic() - began)
        report("start-up", starts, 3000)

        answered: list[float] = []
        discord.on_followed_up = lambda: answered.append(time.monotonic())
        async with Bot(discord, folder):
            for command, options, title in QUERIES:
                times = []
                for _ in range(TRIES):
                    await asyncio.sleep(1.5)  # The chart follows the figures.
                    answered.clear()
                    began = time.monotonic()
                    assert title in await channel.said(channel.slash("Ada", command, **options))
                    times.append(answered[0] - began)
                report(" ".join([command, *options]), times, 100)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
