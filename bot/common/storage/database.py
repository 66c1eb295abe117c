"""Provides connections and migrations, for SQLite and PostgreSQL alike."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Insert, Table, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

import migrations
from bot.common.storage import postgres
from bot.common.storage.commits import SharedCommits, Write, commit
from bot.common.storage.errors import Conflict, NewerDatabase, StorageError, WentBack
from bot.common.storage.files import OWNER_ONLY, make_private
from bot.common.storage.locks import holding
from bot.common.storage.revisions import Revisions

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_BUSY_SECONDS = 2
_SCRUB_TRIES, _SCRUB_WAIT_MS = 5, 100  # Moves queue behind each try.
TIMEOUT = 10  # Seconds, for a turn at the database, and again for a transaction on PostgreSQL.
UPKEEP_SECONDS = 60 * 60  # For a transaction that migrates or copies everything.
_MIGRATION_LOCK = int.from_bytes(b"HOLD")  # Any number that other programs are unlikely to lock.
_SQLITE_READERS, _POSTGRES_CONNECTIONS = 4, 8


def database_url(setting: str | URL) -> URL:
    """Reads a URL as hosts write it, and chooses the asynchronous driver."""
    try:
        url = make_url(setting)
        url = url.set(drivername=_DRIVERS[url.drivername.partition("+")[0].lower()])
    except (ArgumentError, KeyError, ValueError):
        raise StorageError(
            "DATABASE_URL must look like sqlite:///holdem.db or postgres://user:password@host/name."
        ) from None
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise StorageError("DATABASE_URL names no file, so games would be lost. Try sqlite:///holdem.db.")
        return url
    if find_spec("asyncpg") is None:
        raise StorageError('PostgreSQL needs its driver. In the checkout, run: pip install ".[postgres]"')
    return url


class Database:
    def __init__(self, setting: str | URL) -> None:
        self.url = database_url(setting)
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        self._reader = self._engine(connections=_SQLITE_READERS if self.file else _POSTGRES_CONNECTIONS)
        # SQLite has one writer at a time. Queueing here is fair; waiting inside SQLite is not.
        self._writer = self._engine(connections=1) if self.file else self._reader
        self._queue, self._low_priority_queue = asyncio.Lock(), asyncio.Lock()
        self._shared = SharedCommits(lambda: self.write())
        self.revisions = Revisions()

    @staticmethod
    def at(path: Path) -> "Database":
        return Database(URL.create("sqlite", database=str(path)))

    def __str__(self) -> str:
        return str(self.file) if self.file else self.url.set(query={}).render_as_string(hide_password=True)

    @asynccontextmanager
    async def read(self, *, within: float | None = None) -> AsyncIterator[AsyncConnection]:
        self._require_same_copy()
        with _plain_errors():
            async with (
                self._reader.connect()
                if self.file
                else postgres.read(self._reader, _BUSY_SECONDS, TIMEOUT, within or TIMEOUT)
            ) as connection:
                yield connection

    @asynccontextmanager
    async def write(
        self, *, low_priority: bool = False, within: float | None = None
    ) -> AsyncIterator[AsyncConnection]:
        """Opens one transaction, which is on the disk when the block ends.

        `low_priority` writes, which no click is waiting for, join SQLite's queue one at a time.
        """
        self._require_same_copy()
        with _plain_errors():
            if self.file:
                queues = (self._low_priority_queue, self._queue) if low_priority else (self._queue,)
                async with holding(*queues, within=TIMEOUT), self._writer.begin() as connection:
                    yield connection
            else:
                async with postgres.write(
                    self._writer, _BUSY_SECONDS, TIMEOUT, within or TIMEOUT
                ) as connection:
                    yield connection

    async def commit(self, write: Write, *, low_priority: bool = False) -> None:
        """Commits one of the writes that every hand makes.

        SQLite has one writer, so there they share their transactions.
        """
        if self.file:
            await self._shared.add(write, low_priority=low_priority, within=TIMEOUT)
        else:
            await commit(self.write, [write])

    def upsert(
        self, table: Table, values: dict[str, Any], *, update: dict[str, Any], unique: Iterable[str] = ()
    ) -> Insert:
        """Builds an insert that updates an existing row.

        `unique` names the columns that find the row, if they are not its primary key.
        """
        insert = sqlite.insert(table) if self.file else postgresql.insert(table)
        return insert.values(values).on_conflict_do_update(
            index_elements=unique or table.primary_key, set_=update
        )

    async def is_new(self) -> bool:
        """Returns whether the bot has never used it."""
        async with self.read() as connection:
            return await connection.run_sync(_revision) is None

    async def behind(self) -> bool:
        """Returns whether there are migrations to run. Raises `NewerDatabase`, and changes nothing."""
        async with self.read() as connection:
            return await connection.run_sync(_revision) != _scripts().get_current_head()

    async def migrate(self) -> None:
        if self.file:
            with _plain_errors():
                make_private(self.file)
        if await self.behind():
            async with self.write(within=UPKEEP_SECONDS) as connection:
                # The first puts SQLite's DDL in the transaction. The second keeps two processes apart.
                lock = "BEGIN IMMEDIATE" if self.file else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
                await connection.execute(text(lock))
                revision = await connection.run_sync(_revision)
                if self.file and revision:
                    await asyncio.to_thread(
                        self.back_up, Path(f"{self.file}.before-upgrade-from-{revision}.bak")
                    )
                await connection.run_sync(lambda sync: command.upgrade(_alembic(sync), "head"))
        if self.file:
            async with self.write() as connection:
                await connection.execute(text("PRAGMA journal_mode=WAL"))

    def back_up(self, target: Path) -> None:
        """Copies a SQLite database as it stood at one instant, whoever is writing to it."""
        partial = target.with_name(target.name + ".partial")
        with _plain_errors():
            try:
                partial.unlink(missing_ok=True)
                partial.touch(OWNER_ONLY)
                with closing(sqlite3.connect(self.url.database or "")) as source:
                    source.execute("VACUUM INTO ?", (str(partial),))
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)

    async def scrub(self) -> bool:
        """Empties SQLite's log, which still holds erased rows. Returns False if a reader prevents it."""
        if not self.file:
            return True
        for _ in range(_SCRUB_TRIES):
            async with self.write(low_priority=True) as connection:
                await connection.execute(text(f"PRAGMA busy_timeout={_SCRUB_WAIT_MS}"))
                try:
                    blocked = await connection.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
                finally:
                    await connection.execute(text(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}"))
            if not blocked:
                return True
        return False

    async def aclose(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(TIMEOUT):
                await self._shared.finish()
                await self._reader.dispose()
                await self._writer.dispose()

    def _require_same_copy(self) -> None:
        if self.revisions.went_back:
            raise WentBack

    def _engine(self, connections: int) -> AsyncEngine:
        engine = create_async_engine(
            self.url if self.file else self.url.set(query={}),
            pool_size=connections,
            max_overflow=0,
            pool_timeout=TIMEOUT,
            hide_parameters=True,  # They hold the deck.
            connect_args={"timeout": _BUSY_SECONDS} if self.file else postgres.connect_options(self.url),
        )
        if self.file:
            event.listen(engine.sync_engine, "connect", _configure_sqlite)
        return engine


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


@contextmanager
def _plain_errors() -> Iterator[None]:
    """Keeps only the first line of a driver's error: the rest can quote a row, cards and all."""
    try:
        yield
    except IntegrityError:
        raise Conflict from None
    except (TimeoutError, PoolTimeout):
        raise StorageError("it did not answer in time") from None
    except Exception as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        known = isinstance(error, DBAPIError | sqlite3.Error | OSError)
        if not known and not type(error).__module__.startswith("asyncpg"):
            raise
        raise StorageError(str(cause).partition("\n")[0] or type(cause).__name__) from None


def _alembic(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(migrations.__file__).parent).replace("%", "%%"))
    return config


def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_alembic())


def _revision(connection: Connection) -> str | None:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in {script.revision for script in _scripts().walk_revisions()}:
        raise NewerDatabase(
            f"it was written by a newer release of holdem-bot (schema {revision}), and has been left "
            "untouched. Upgrade the bot, or restore a backup made by this release"
        )
    return revision
