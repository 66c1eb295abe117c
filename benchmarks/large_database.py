"""Start-up and queries with 10,000 finished games and 300,000 hands stored, on the real `holdem run`.

One game is played and graded, and its rows are repeated. All are in one server among 500 people,
and the person who asks has played in every fifth game. Times run from the command to its answer.

One of the games is stretched to 10,000 hands, for `/holdem history`, and one of its players is forgotten.
During that, and during the day's backup, another table is paused and resumed to time a move that is saved.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import aclosing, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.coaching.grading import Grader
from bot.coaching.storage.grades import Grades
from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.lag import LagMonitor
from bot.common.second_process import SecondProcess
from bot.common.storage.database import Database
from bot.common.storage.files import backups_folder
from bot.common.storage.schema import metadata
from bot.table.rules.events import Change
from bot.table.rules.pages import past_the_end
from bot.table.rules.play import hosting, moves
from bot.table.rules.session import Session
from bot.table.storage import saves
from bot.table.storage.games import Games
from bot.upkeep.backups import FIRST_LOOK, daily_backups
from engine.rules.settings import Settings
from tests.bot.headless import go_along, registry_for
from tests.standin.players import Channel, words
from tests.standin.process import Bot, until
from tests.standin.server import stand_in

GAMES, HANDS, PEOPLE, TRIES = 10_000, 30, 500, 9
LONG_GAME, LONG_HANDS = 5, 10_000
QUERIES = [
    ("scores", {}, "Scores"),
    ("scores", {"leaderboard": "all time"}, "Leaderboard"),
    ("stats", {}, "Your record"),
]


def play_to_the_last(session: Session, host: moves.User) -> Change:
    if session.game.hands_played == HANDS - 1 and not session.game.last_hand:
        return hosting.announce_last_hand(session, host)
    change: Change = go_along(session)
    return change


async def play_one(file: Path, guild_id: int, channel_id: int, host: moves.User, friend: moves.User) -> None:
    async with aclosing(Database.at(file)) as database:
        await database.migrate()
        games, background, rng = Games(database), Background(), Random(1)
        registry = registry_for(games, background, time.time, rng)
        session = await registry.create(guild_id, channel_id, host, Settings(chips=1_000_000))
        await registry.apply(session.id, partial(moves.join, user=friend, rng=rng))
        await registry.apply(session.id, partial(moves.begin, user=host, rng=rng))
        while not session.game.ending:
            session = await registry.apply(session.id, partial(play_to_the_last, host=host))
            await asyncio.sleep(0.001)
        lag = LagMonitor(lambda: 0)
        await Grader(games, Grades(database), background, Bus(), SecondProcess(None, lag), lag).catch_up(
            session.id
        )
        await games.move_cursor(session.id, past_the_end(session.game))
        await background.close()


def repeat_it(file: Path, user_id: int) -> None:
    others = f"1000 + (n * 7 + (user_id = {user_id})) % {PEOPLE}"
    changed = {
        "id": "n",
        "game_id": "n",
        "snapshot": """replace(snapshot, ',"id":1,', ',"id":' || n || ',')""",
        "user_id": f"iif(n % 5 = 0 AND user_id = {user_id}, user_id, {others})",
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


def stretch(file: Path, friend: moves.User) -> None:
    """Repeat one game's hands, and make it the only game that the friend is known to have played."""
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.executemany(
            "INSERT INTO hands SELECT game_id, :n, stacks, graded, record FROM hands "
            f"WHERE game_id = {LONG_GAME} AND number = :n % {HANDS} + 1",
            ({"n": n} for n in range(HANDS + 1, LONG_HANDS + 1)),
        )
        session = saves.load(
            *connection.execute("SELECT snapshot FROM games WHERE id = ?", [LONG_GAME]).fetchone()
        )
        longer = replace(session.game, table=replace(session.game.table, hands_played=LONG_HANDS))
        snapshot = saves.dump(session.with_public(game=longer))
        connection.execute("UPDATE games SET snapshot = ? WHERE id = ?", [snapshot, LONG_GAME])
        connection.execute(
            "UPDATE entries SET user_id = ? WHERE game_id = ? AND name = ?",
            [friend.id, LONG_GAME, friend.name],
        )


def has_file(channel: Channel, asked: object) -> bool:
    return bool(channel.answer(asked).attachments)


async def time_history(channel: Channel) -> None:
    retold, attached = [], []
    for _ in range(3):
        began = time.monotonic()
        asked = channel.slash("Ada", "history", hand=1, game=LONG_GAME)
        assert "Hand 1, retold" in await channel.said(asked)
        retold.append(time.monotonic() - began)
        await until(partial(has_file, channel, asked), 120)
        attached.append(time.monotonic() - began)
        await asyncio.sleep(0.5)
    report("history", retold, 250)
    print(f"  {'its file':22} median {median(attached):5.1f} s")


async def time_moves(channel: Channel, during: str, is_over: Callable[[], object]) -> None:
    moved, started = [], time.monotonic()
    while not is_over():
        assert time.monotonic() - started < 600, f"{during} never ended"
        for command, answer in ("pause", "is paused"), ("resume", "goes on"):
            began = time.monotonic()
            assert answer in (said := await channel.said(channel.slash(channel.host, command))), said
            moved.append(time.monotonic() - began)
            await asyncio.sleep(0.25)
    print(f"  {during:22} {time.monotonic() - started:12.1f} s, beside {len(moved)} moves")
    report("a move meanwhile", moved, 250)


async def time_backup(file: Path, other: Channel) -> None:
    await until(backups_folder(file).exists, 2 * FIRST_LOOK)
    await time_moves(other, "the backup", partial(daily_backups, file))


async def time_forgetting(channel: Channel, other: Channel) -> None:
    asked = channel.slash("Ben", "forget")
    await channel.said(asked)
    channel.press("Ben", "Forget me", question := channel.answer(asked))
    await time_moves(other, "the forgetting", lambda: "forgotten" in words(question))


def report(name: str, seconds: list[float], most: int) -> None:
    verdict = "ok" if max(seconds) * 1000 <= most else "MISSED"
    print(
        f"  {name:22} median {median(seconds) * 1000:5,.0f} ms, worst {max(seconds) * 1000:5,.0f}  {verdict}"
    )


async def main(folder: Path) -> None:
    async with stand_in() as discord:
        channel, file, starts = Channel(discord, "Ada", "Ben"), folder / "holdem.db", []
        ada, ben = (moves.User(user_id, name) for name, user_id in channel.people.items())
        await play_one(file, channel.guild.id, channel.id, ada, ben)
        repeat_it(file, ada.id)
        stretch(file, ben)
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
                    await asyncio.sleep(1.5)
                    answered.clear()
                    began = time.monotonic()
                    asked = channel.slash("Ada", command, **options)
                    assert title in (said := await channel.said(asked)), said
                    times.append(answered[0] - began)
                    if title in ("Scores", "Your record"):
                        await until(partial(has_file, channel, asked))
                report(" ".join([command, *options]), times, 100)
            await (other := Channel(discord, "Cy", "Di")).start(computers=0, clock=0)
            await time_backup(file, other)
            await time_history(channel)
            await time_forgetting(channel, other)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
