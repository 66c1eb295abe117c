"""Makes a backup that says what it is, and puts one back."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import aclosing, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import text

from bot.common.storage.database import Database
from bot.common.storage.errors import StorageError
from bot.common.storage.files import files_of, make_private
from bot.upkeep.storage.copying import back_up, copy
from bot.upkeep.storage.marks import RestoreMarks

_RAISE_COUNTER = text("UPDATE sqlite_sequence SET seq = max(seq, :seq) WHERE name = :name")
_ADD_COUNTER = text(
    "INSERT INTO sqlite_sequence SELECT :name, :seq WHERE :name NOT IN (SELECT name FROM sqlite_sequence)"
)


async def make_backup(source: Database, target: Path) -> None:
    """Makes a backup.

    A bot that is started on it knows that it has been restored, however it was put back.
    """
    await back_up(source, target)
    async with aclosing(Database.at(target)) as backup:
        if not await backup.behind():
            await RestoreMarks(backup).mark_all()


async def restore(backup: Path, target: Database, keep_as: Path) -> bool:
    """Restores a backup, first keeping what the target held in `keep_as`.

    Returns False if it held nothing.
    """
    await asyncio.to_thread(_require_sound, backup)
    folder = await asyncio.to_thread(_folder_for, target)
    with TemporaryDirectory(dir=folder) as scratch:
        async with aclosing(Database.at(ready := Path(scratch, "restored.db"))) as spare:
            async with aclosing(Database.at(backup)) as source:
                await copy(source, spare)
            await RestoreMarks(spare).mark_all()
            if target.file is None:
                return await _replace_rows(spare, target, keep_as)
            if counters := await asyncio.to_thread(_counters_of, target.file):
                async with spare.write() as connection:  # So that a lost game's number is not used again.
                    for statement in _RAISE_COUNTER, _ADD_COUNTER:
                        await connection.execute(statement, counters)
        return await asyncio.to_thread(_replace_file, ready, target.file, keep_as)


def is_sound(backup: Path) -> bool:
    """Returns whether a file is an undamaged database of this bot's."""
    try:
        with closing(sqlite3.connect(backup)) as connection:
            ours = connection.execute("SELECT 1 FROM alembic_version, sqlite_master WHERE name = 'hands'")
            return bool(ours.fetchall()) and connection.execute("PRAGMA integrity_check(1)").fetchone() == (
                "ok",
            )
    except sqlite3.Error:
        return False


def _require_sound(backup: Path) -> None:
    if not backup.is_file():
        raise StorageError(f"there is no file {backup}")
    if not is_sound(backup):
        raise StorageError(f"{backup} is damaged, or is not a backup of holdem-bot. Nothing was changed")


def _folder_for(target: Database) -> Path | None:
    """Returns the folder to make the new file in, which is on the disk where it will stay."""
    if target.file is None:
        return None
    folder = target.file.resolve().parent
    folder.mkdir(parents=True, exist_ok=True)
    return folder


async def _replace_rows(source: Database, target: Database, keep_as: Path) -> bool:
    was_empty = await target.is_new()
    await target.migrate()
    if not was_empty:
        await make_backup(target, keep_as)
    await copy(source, target, replacing=True)
    return not was_empty


def _counters_of(file: Path) -> list[dict[str, object]]:
    """Returns the last id that each table has given out, unless the file is missing or damaged."""
    if file.is_file():
        with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as connection:
            rows = connection.execute("SELECT name, seq FROM sqlite_sequence")
            return [{"name": name, "seq": seq} for name, seq in rows]
    return []


def _replace_file(new: Path, database: Path, keep_as: Path) -> bool:
    old = files_of(database)
    if existed := old[0].is_file():
        _require_unused(old[0])
        make_private(old[0])
        if hasattr(os, "chown") and (owner := old[0].stat()).st_uid != new.stat().st_uid:
            os.chown(new, owner.st_uid, owner.st_gid)
    for file, kept in zip(old, files_of(keep_as), strict=True):
        with suppress(FileNotFoundError):  # A log that stayed behind would be applied to the new file.
            shutil.move(file, kept)
    new.rename(old[0])
    return existed


def _require_unused(file: Path) -> None:
    """Refuses a database that is in use.

    Leaving WAL mode takes the whole file, which no other connection may have open.
    """
    try:
        with closing(sqlite3.connect(file, timeout=1)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:  # Any other error means damage, which is expected.
            raise StorageError(f"{file.name} is in use. Stop the bot first. Nothing was changed") from None
