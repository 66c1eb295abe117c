"""Answers what `holdem doctor` and the health endpoint ask of the database. It changes nothing."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select

from bot.common.storage.database import Database
from bot.common.storage.errors import StorageError, UnreadableSave
from bot.common.storage.schema import accounts, games
from bot.table.storage.games import Games
from bot.upkeep.storage.audit import discrepancies

MEGABYTE = 1 << 20
LEAST_FREE = 50 * MEGABYTE
ANSWER_WITHIN = 5  # Seconds. Replacing an idle connection that has frozen takes 3.
_MOST_FAULTS = 10


async def examine(database: Database) -> AsyncIterator[tuple[bool, str]]:
    """Yields findings, each with whether it is well. Raises `StorageError` when it can go no further."""
    if (file := database.file) and not _has_room_and_exists(file):
        yield True, f"{file} is not there yet. `holdem run` will make it."
        return
    if await database.behind():
        yield True, f"{database} answers. `holdem run` will bring its tables up to date."
        return
    async with database.write() as connection:  # Takes the writer's lock, and touches no row.
        await connection.execute(games.update().where(games.c.id == 0).values(revision=0))
        stored = await connection.scalar(select(func.count()).select_from(games))
        bankrolls = await connection.scalar(select(func.count()).select_from(accounts))
    saved = Games(database)
    unfinished = await saved.unfinished()
    yield True, f"{database} is up to date. Games: {stored:,} stored, {len(unfinished):,} open."
    for game_id in unfinished:
        try:
            await saved.load(game_id)
        except UnreadableSave:
            fix = "`/holdem table` in its channel says what to do. Other games go on."
            yield False, f"Game {game_id} cannot be read. {fix}"
    if bankrolls:
        faults = await discrepancies(database)
        fix = "Turn its bankrolls off, and restore a backup in which the books balance."
        for fault in faults[:_MOST_FAULTS]:
            yield False, f"{fault} {fix}"
        if not faults:
            yield True, f"The books balance. Bankrolls: {bankrolls:,}."


async def answers(database: Database) -> bool:
    try:
        async with asyncio.timeout(ANSWER_WITHIN), database.read() as connection:
            await connection.execute(select(games.c.id).limit(1))
    except (StorageError, TimeoutError):
        return False
    return True


def is_damaged(file: Path) -> bool:
    """Returns whether a SQLite file is damaged. One that is missing, locked or forbidden is not."""
    if not file.is_file():
        return False
    try:
        with closing(sqlite3.connect(file)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _has_room_and_exists(file: Path) -> bool:
    nearest = next(path for path in (file, *file.absolute().parents) if path.exists())
    if nearest != file and not nearest.is_dir():
        raise StorageError(f"{nearest} is not a folder. Choose another place in DATABASE_URL")
    for needed in {nearest, file.absolute().parent if nearest == file else nearest}:
        if not os.access(needed, os.W_OK):
            raise StorageError(f"this user cannot write to {needed}. Change its owner, or DATABASE_URL")
    if (free := shutil.disk_usage(nearest).free) < LEAST_FREE:
        raise StorageError(f"its disk has only {free // MEGABYTE} MB free. Make room")
    return nearest == file
