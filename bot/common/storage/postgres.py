"""Provides PostgreSQL connections that work through a pooler such as PgBouncer, and that cannot hang.

A pooler may give each transaction another server connection, so nothing is kept between transactions: no
setting, and no prepared statement.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import URL, CursorResult, text
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.common.storage.errors import Outcome, StorageError, Unconfirmed
from bot.common.storage.postgres_options import asyncpg_options

GREETING_SECONDS = 3  # For an idle connection to show that it still works.
_FAILURES = DBAPIError, StorageError, OSError
# After a crash, which resets the statistics, a transaction that left no trace may have its number used again.
_STATUS = text("SELECT txid_status(:number), pg_stat_get_bgwriter_stat_reset_time() > :began")
_INVALID_VALUE = "22023"  # `txid_status` says so of a number that has yet to be given out.


def connect_options(url: URL) -> dict[str, Any]:
    return {
        **asyncpg_options(url),
        "statement_cache_size": 0,
        "prepared_statement_cache_size": 0,
        "prepared_statement_name_func": lambda: "",
    }


@asynccontextmanager
async def read(
    engine: AsyncEngine, for_a_lock: int, to_connect: float, to_finish: float
) -> AsyncIterator[AsyncConnection]:
    """Opens a transaction for reading. The limits are in seconds."""
    # Unlike a query, this leaves the reader free to choose an isolation level.
    first = f"SET LOCAL lock_timeout = '{for_a_lock}s'"
    async with _transaction(engine, first, to_connect, to_finish) as (connection, _):
        yield connection


@asynccontextmanager
async def write(
    engine: AsyncEngine, for_a_lock: int, to_connect: float, to_finish: float
) -> AsyncIterator[AsyncConnection]:
    """Opens a transaction for writing, with the same limits as `read`.

    Raises `Unconfirmed` if the commit's answer is lost, and the server cannot yet say.
    """
    # The last makes the server free our locks, if it never hears that we have given up.
    first = (
        f"SELECT txid_current() AS number, now() AS at, set_config('lock_timeout', '{for_a_lock}s', true), "
        f"set_config('idle_in_transaction_session_timeout', '{to_finish}s', true)"
    )
    committing = False
    try:
        async with _transaction(engine, first, to_connect, to_finish) as (connection, greeting):
            begun = greeting.one()
            yield connection
            committing = True
    except IntegrityError:
        raise
    except _FAILURES:
        if not committing:
            raise
        ask = partial(_outcome, engine, begun.number, begun.at)
        outcome = await ask()
        if outcome is Outcome.NOT_SAVED:
            raise
        if outcome is not Outcome.SAVED:
            raise Unconfirmed(ask) from None


async def _outcome(engine: AsyncEngine, number: int, began: datetime) -> Outcome:
    try:
        async with read(engine, GREETING_SECONDS, GREETING_SECONDS, GREETING_SECONDS) as connection:
            status, crashed = (await connection.execute(_STATUS, {"number": number, "began": began})).one()
    except Exception as error:  # asyncpg has errors of its own, for a server that is starting.
        never_given = getattr(getattr(error, "orig", None), "sqlstate", None) == _INVALID_VALUE
        return Outcome.NOT_SAVED if never_given else Outcome.PENDING
    if status == "in progress":
        return Outcome.PENDING
    if status == "aborted":
        return Outcome.NOT_SAVED
    return Outcome.SAVED if status == "committed" and not crashed else Outcome.UNKNOWABLE


@asynccontextmanager
async def _transaction(
    engine: AsyncEngine, first: str, to_connect: float, to_finish: float
) -> AsyncIterator[tuple[AsyncConnection, CursorResult[Any]]]:
    """Gives the result of the statement `first` too. That is tried again if an idle connection has died."""
    for is_last_try in (False, True):
        async with asyncio.timeout(to_connect):
            connection = await engine.connect()
        try:
            driver = (await connection.get_raw_connection()).driver_connection
            try:
                with _cut_after(to_connect if is_last_try else GREETING_SECONDS, driver):
                    greeting = await connection.exec_driver_sql(first)
            except (DBAPIError, StorageError):
                if is_last_try or not connection.invalidated:
                    raise
                continue
            with _cut_after(to_finish, driver):
                try:
                    yield connection, greeting
                    await connection.commit()
                finally:
                    await connection.rollback()  # Here, since this too can hang.
            return
        finally:
            await asyncio.shield(connection.close())


@contextmanager
def _cut_after(seconds: float, driver: Any) -> Iterator[None]:
    """Cuts the connection after a time limit.

    Cancelling would not do: asyncpg then waits for the server to confirm it.
    """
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
