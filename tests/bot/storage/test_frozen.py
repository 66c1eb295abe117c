"""What releases have stored must open, whole, and play on. The fixtures are never edited."""

import asyncio
import json
import shutil
from contextlib import aclosing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from bot.storage import saves
from bot.storage.copying import back_up, copy
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.games import Games
from bot.storage.grades import Grades
from bot.storage.leaderboard import Leaderboard
from bot.storage.people import People
from bot.storage.records import Pause
from bot.storage.schema import metadata
from bot.tables import moves
from bot.tables.background import Background
from bot.tables.schedule import Step, pending
from bot.tables.service import Tables
from engine.cards import notation
from engine.rules.betting import legal_actions
from engine.rules.pots import cut_pots
from engine.rules.settings import Mode
from engine.rules.state import CALL, CHECK

FROZEN = Path(__file__).parents[2] / "fixtures" / "saves"
RELEASES = sorted(path.name for path in FROZEN.glob("v*"))
SCENES = "finished", "lobby", "side_pots", "paused", "cash"  # Games 1 to 5 of each database.


def frozen(release, scene):
    return saves.load((FROZEN / release / f"{scene}.json").read_text())


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
async def old(release, tmp_path):
    async with aclosing(
        Database.at(shutil.copy(FROZEN / release / "holdem.sqlite", tmp_path / "old.db"))
    ) as old:
        yield old


@pytest.fixture
async def upgraded(old, database):
    """The SQLite file itself, or its copy on PostgreSQL."""
    await (old.migrate() if database.file else copy(old, database))
    return old if database.file else database


def test_the_current_format_is_frozen_and_has_not_drifted():
    for scene in SCENES:
        text = (FROZEN / RELEASES[-1] / f"{scene}.json").read_text()
        assert json.loads(saves.dump(saves.load(text))) == json.loads(text)


def test_the_first_format_keeps_its_meaning():
    lobby, side_pots, paused, cash, finished = map(partial(frozen, "v1"), (*SCENES[1:], SCENES[0]))
    assert (lobby.game.begun, lobby.game.settings.structure, lobby.game.settings.ante) == (
        False,
        "limit",
        "equal",
    )
    assert [(pot.chips, pot.seats) for pot in cut_pots(side_pots.game.hand)] == [
        (1600, (0, 1, 2, 3)),
        (1200, (0, 1, 3)),
    ]
    assert (notation(side_pots.deal.holes[0]), notation(side_pots.deal.board)) == ("4dJc", "3d9dQd6s2c")
    assert (paused.public.pause, paused.game.settings.minutes_per_level) == (Pause.ASKED, 10)
    assert cash.game.cash
    assert [person.name for person in cash.game.people] == ["Ada", "Cy", "Ben"]
    assert [(e.name, e.stack) for e in finished.game.entrants if e.place == 1] == [("Ben", 4000)]


async def test_open_games_play_on(release, upgraded):
    games, background, rng = Games(upgraded), Background(), Random(1)
    tables = Tables(games, background, lambda: frozen(release, "cash").public.moved_at, pace=0, rng=rng)
    await tables.restore(lambda _: True)
    assert {table.id: table for table in tables.open} == {
        number: frozen(release, scene) for number, scene in enumerate(SCENES, 1) if scene != "finished"
    }
    for table in tables.open:
        host, goal = moves.Asker(table.public.host, "Host"), table.game.hands_played + 2
        if not table.game.begun:
            await tables.apply(table.id, partial(moves.begin, asker=host, rng=rng))
        if table.public.pause:
            await tables.apply(table.id, partial(moves.resume, asker=host))
        async with asyncio.timeout(60):
            while (table := await tables.get(table.id)).game.hands_played < goal and not table.game.ending:
                await tables.apply(table.id, go_along)
                await asyncio.sleep(0.001)
        assert len(await games.stacks(table.id)) >= goal
        assert sum(entrant.net for entrant in table.game.entrants) == 0
    await background.close()


def go_along(table):
    if pending(table) not in (Step.CLOCK, Step.WAIT):
        return table
    action = CALL if legal_actions(table.game.hand).to_call else CHECK
    return moves.play(table, table.game.actor.id, table.game.turn, action)


async def test_history_results_and_settings_are_all_there(release, upgraded):
    finished = frozen(release, "finished")
    played, ben = finished.game.hands_played, finished.game.entrants[1]
    assert len([record async for record in Games(upgraded).hands(finished.id, 1, played)]) == played
    board = await Leaderboard(upgraded).standings(
        finished.public.guild_id, Mode.TOURNAMENT, solo=False, since=0
    )
    assert sorted(standing.name for standing in board) == ["Ada", "Ben"]
    assert (await Grades(upgraded).record(ben.id, latest=5)).total.decisions > 5
    assert not (await People(upgraded).get(ben.id)).pings


async def rows(database):
    async with database.read() as connection:
        return [
            (await connection.execute(table.select().order_by(*table.primary_key))).all()
            for table in metadata.sorted_tables
        ]


async def test_a_copy_and_its_backup_are_whole(release, old, database, tmp_path):
    await copy(old, database)
    await back_up(database, tmp_path / "night.bak")
    await old.migrate()
    empty = [
        table.name for table, held in zip(metadata.sorted_tables, await rows(old), strict=True) if not held
    ]
    assert empty == (["verdicts"] if release == "v1" else [])
    async with aclosing(Database.at(tmp_path / "night.bak")) as backup:
        assert await rows(old) == await rows(database) == await rows(backup)


async def test_a_copy_never_goes_over_anything_or_comes_from_nothing(old, database, tmp_path):
    await People(database).change(7, dms=False)
    before = await rows(database)
    with pytest.raises(StorageError, match="in use already"):
        await copy(old, database)
    async with aclosing(Database.at(tmp_path / "typo.db")) as missing:
        with pytest.raises(StorageError, match="there is no file"):
            await copy(missing, database)
    assert await rows(database) == before
    assert not (tmp_path / "typo.db").exists()
