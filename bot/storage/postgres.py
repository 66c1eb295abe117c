"""PostgreSQL connections that work through a pooler such as PgBouncer, and that cannot hang.

A pooler may give each transaction another server connection, so nothing is kept between transactions:
no setting, and no prepared statement.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.errors import StorageError

GREETING_SECONDS = 3  # For an idle connection to show that it still works.
_NOT_FOR_ASYNCPG = "connect_timeout", "pgbouncer"  # Hosts put these in URLs, for other drivers.


def connect_options(url: URL) -> dict[str, Any]:
    """asyncpg reads `sslmode` and its kin from a URL of its own, and SQLAlchemy would pass keywords."""
    options = {
        "sslmode" if name == "ssl" else name: value
        for name, value in url.query.items()
        if name not in _NOT_FOR_ASYNCPG
    }
    return {
        "dsn": f"postgres://?{urlencode(options, doseq=True)}",
        "statement_cache_size": 0,
        "prepared_statement_cache_size": 0,
        "prepared_statement_name_func": lambda: "",
    }


@asynccontextmanager
async def transaction(
    engine: AsyncEngine, first: str, to_connect: float, to_finish: float
) -> AsyncIterator[AsyncConnection]:
    """The limits are in seconds. The statement `first` is tried again if an idle connection has died."""
    for is_last_try in (False, True):
        async with asyncio.timeout(to_connect):
            connection = await engine.connect()
        try:
            driver = (await connection.get_raw_connection()).driver_connection
            try:
                with _cut_after(to_connect if is_last_try else GREETING_SECONDS, driver):
                    await connection.exec_driver_sql(first)
            except (DBAPIError, StorageError):
                if is_last_try or not connection.invalidated:
                    raise
                continue
            with _cut_after(to_finish, driver):
                try:
                    yield connection
                    await connection.commit()
                finally:
                    await connection.rollback()  # Here, since this too can hang.
            return
        finally:
            await asyncio.shield(connection.close())


@contextmanager
def _cut_after(seconds: float, driver: Any) -> Iterator[None]:
    """Cancelling would not do: asyncpg then waits for the server to confirm it."""
    was_cut = False

    def cut() -> None:
        nonlocal was_cut
        was_cut = True
        driver.terminate()

    timer = asyncio.get_running_loop().call_later(seconds, cut)
    try:
        yield
    except DBAPIError:
        if was_cut:
            raise StorageError(f"the server did not answer in {seconds:g} s") from None
        raise
    finally:
        timer.cancel()
