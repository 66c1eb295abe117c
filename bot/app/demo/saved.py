"""Keeps the demo between runs, in a folder of its own: the bot's database, and the simulated Discord.

The games alone would not do, since they name channels and messages. Between runs, its clock stands still.
"""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from stat import S_IRWXU

from pydantic import TypeAdapter, ValidationError
from simcord.backend import Backend
from simcord.backend.models import Channel, Guild, Message, User

from bot.common.storage.database import database_url
from bot.common.storage.errors import StorageError
from bot.common.storage.files import files_of, make_private

FOLDER = Path("holdem-demo")
GAMES, DISCORD = FOLDER / "games.db", FOLDER / "discord.db"
MESSAGES_KEPT = 200  # In each channel.
_RESTART_SECONDS = 30  # Longer than a crash can lose, so that no id is given out twice.


class CannotKeep(Exception):
    """The demo's folder cannot be used. The message says why, and what to do."""


@dataclass
class _World:
    elapsed: float
    users: dict[int, User]
    guilds: dict[int, Guild]
    channels: dict[int, Channel]
    dm_channels: dict[int, int]
    messages: dict[int, list[Message]]


_FORM = TypeAdapter(_World)


class SavedDemo:
    """Holds the folder, which no other demo can open until this one is closed."""

    def __init__(self, real_database: str, *, fresh: bool) -> None:
        if _is_inside(real_database):
            raise CannotKeep(f"DATABASE_URL is in {FOLDER}, which the demo needs. Run it in another folder.")
        try:
            with suppress(FileExistsError):
                FOLDER.mkdir(S_IRWXU)
                (FOLDER / ".gitignore").write_text("*\n", encoding="utf-8")
            if fresh:
                _delete()
            self._file = _open()
        except (OSError, sqlite3.Error) as error:
            raise _explained(error) from None

    def close(self) -> None:
        self._file.close()

    def restore(self, backend: Backend) -> None:
        """Fills a Discord that the bot has yet to connect to. It stays empty on a first run."""
        try:
            for (saved,) in self._file.execute("SELECT json FROM world").fetchall():
                world = _FORM.validate_json(saved)
                backend.clock.elapsed = world.elapsed + _RESTART_SECONDS
                backend.users, backend.guilds = world.users | backend.users, world.guilds
                backend.channels, backend.dm_channels = world.channels, world.dm_channels
                backend.messages = {at: {m.id: m for m in kept} for at, kept in world.messages.items()}
                backend.cdn._blobs.update(self._file.execute("SELECT url, data FROM uploads"))
        except (sqlite3.Error, ValidationError) as error:
            raise _explained(error) from None

    def save(self, backend: Backend) -> None:
        """Saves all but the private messages, which Discord too forgets on a reload."""
        messages = {
            at: [each for each in every.values() if not each.is_ephemeral][-MESSAGES_KEPT:]
            for at, every in backend.messages.items()
        }
        world = _World(
            backend.clock.elapsed,
            backend.users,
            backend.guilds,
            backend.channels,
            backend.dm_channels,
            messages,
        )
        shown = {file["url"] for kept in messages.values() for each in kept for file in each.attachments}
        try:
            with self._file as file:
                file.execute("REPLACE INTO world VALUES (1, ?)", [_FORM.dump_json(world)])
                stored = {url for (url,) in file.execute("SELECT url FROM uploads")}
                file.executemany("DELETE FROM uploads WHERE url = ?", zip(stored - shown))
                new = ((url, backend.cdn.get(url)) for url in shown - stored)
                file.executemany("INSERT INTO uploads VALUES (?, ?)", new)
        except sqlite3.Error as error:
            raise _explained(error) from None


def _is_inside(real_database: str) -> bool:
    with suppress(StorageError):  # The demo does not need that setting to be right.
        url = database_url(real_database)
        is_file = url.get_backend_name() == "sqlite"
        return is_file and Path(url.database or "").resolve().is_relative_to(FOLDER.resolve())
    return False


def _open() -> sqlite3.Connection:
    make_private(DISCORD)
    file = sqlite3.connect(DISCORD, timeout=0)
    try:
        file.executescript("""
            PRAGMA locking_mode = EXCLUSIVE;
            BEGIN EXCLUSIVE;
            CREATE TABLE IF NOT EXISTS world (id INTEGER PRIMARY KEY, json BLOB);
            CREATE TABLE IF NOT EXISTS uploads (url TEXT PRIMARY KEY, data BLOB);
            COMMIT;
        """)
    except sqlite3.Error:
        file.close()
        raise
    return file


def _delete() -> None:
    """Deletes the demo's own files, damaged or not, unless another demo has them open."""
    try:
        _open().close()
    except sqlite3.Error as error:
        if _is_in_use(error):
            raise
    for database in GAMES, DISCORD:
        for file in files_of(database):
            (FOLDER / file.name).unlink(missing_ok=True)


def _is_in_use(error: Exception) -> bool:
    return isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY


def _explained(error: Exception) -> CannotKeep:
    if _is_in_use(error):
        return CannotKeep("A demo is running in this folder already. Stop it, or run this one in another.")
    if isinstance(error, OSError | sqlite3.OperationalError):
        return CannotKeep(f"Cannot keep the demo in {FOLDER.resolve()}: {error}. Run it in another folder.")
    return CannotKeep(f"The demo in {FOLDER} cannot be read. To start afresh, run: holdem demo --fresh")
