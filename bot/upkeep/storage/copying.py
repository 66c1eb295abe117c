"""Copies a whole installation, as it stood at one instant, between SQLite and PostgreSQL either way."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import cast, delete, func, insert, select, text
from sqlalchemy.dialects.postgresql import REGCLASS
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import UPKEEP_SECONDS, Database
from bot.common.storage.errors import StorageError
from bot.common.storage.schema import metadata

_BATCH = 500


async def back_up(source: Database, target: Path) -> None:
    """Backs up a database. A backup is a SQLite file, whatever the source."""
    if source.file:
        _require_file(source.file)
        return await asyncio.to_thread(source.back_up, target)
    with TemporaryDirectory(dir=target.parent) as folder:
        async with aclosing(Database.at(Path(folder, "copy.db"))) as spare:
            await copy(source, spare)
            return await asyncio.to_thread(spare.back_up, target)


async def copy(source: Database, target: Database, *, replacing: bool = False) -> dict[str, int]:
    """Gives the rows of each table. The source is not changed, and the target gets all or nothing.

    The target must be empty, unless its rows are to be replaced.
    """
    copied = dict.fromkeys(metadata.tables, 0)
    async with _frozen(source) as reading:
        await target.migrate()
        async with target.write(within=UPKEEP_SECONDS) as writing:
            for table in reversed(metadata.sorted_tables):
                if replacing:
                    await writing.execute(delete(table))
                elif await writing.scalar(select(func.count()).select_from(table)):
                    raise StorageError(f"{target} is in use already. Copy into a new, empty database")
            for table in metadata.sorted_tables:
                async for rows in (await reading.stream(select(table))).mappings().partitions(_BATCH):
                    await writing.execute(insert(table), [dict(row) for row in rows])
                    copied[table.name] += len(rows)
                if not target.file and (counted := table.autoincrement_column) is not None:
                    # PostgreSQL does not count on from ids that it was given. Lost ones are skipped too.
                    counter = func.pg_get_serial_sequence(table.name, counted.name)
                    given = func.pg_sequence_last_value(cast(counter, REGCLASS))
                    await writing.execute(
                        select(func.setval(counter, func.greatest(func.max(counted), given)))
                    )
    return copied


@asynccontextmanager
async def _frozen(source: Database) -> AsyncIterator[AsyncConnection]:
    if source.file is None:
        if await source.behind():
            raise StorageError(f"{source} is empty, or of an older release. Start the bot on it once")
        async with source.read(within=UPKEEP_SECONDS) as connection:
            await connection.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"))
            yield connection
        return
    with TemporaryDirectory() as folder:
        await back_up(source, path := Path(folder, "copy.db"))
        async with aclosing(Database.at(path)) as spare:
            await spare.migrate()
            async with spare.read() as connection:
                yield connection


def _require_file(path: Path) -> None:
    if not path.is_file():  # SQLite would make an empty one.
        raise StorageError(f"there is no file {path}. Run this in the bot's folder, or set DATABASE_URL")
