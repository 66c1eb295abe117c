"""Commits many tables' moves in one transaction, which costs SQLite little more than one of them would.

Callers queue their writes, and one task commits whatever arrived during its last commit, so nothing is held
back to fill a batch. It takes every click's write first, and then a limited number of low-priority ones. If
one write is at fault, each is tried again alone, so only its own caller gets the error. A caller returns only
when its own move is on the disk.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field

from sqlalchemy import Executable, Update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.errors import Conflict, StorageError

Transaction = Callable[[], AbstractAsyncContextManager[AsyncConnection]]
Values = Mapping[str, object]
Statement = tuple[Executable, Values]

MOST_LOW_PRIORITY = (
    24  # In one commit. So under load it is the computer players who slow down, and not clicks.
)


@dataclass(frozen=True, slots=True)
class Write:
    """Holds an update that must match one row, and whatever goes with it.

    What comes with every hand belongs in `along`, whose statements are run once for all the writes of a
    commit. `rest` runs last. It may be rolled back and run again, so it must change nothing but the database.
    """

    update: Update
    values: Values
    rest: Callable[[AsyncConnection], Awaitable[None]] | None = None
    along: Sequence[Statement] = ()


async def commit(transaction: Transaction, writes: Sequence[Write]) -> None:
    """Commits all of the writes or none. Raises `Conflict` if an update matches no row."""
    async with transaction() as connection:
        await write_all(connection, writes)


async def write_all(connection: AsyncConnection, writes: Sequence[Write]) -> None:
    """Makes the writes as `commit` does, within a transaction that the caller has open."""
    for update, rows in _grouped((write.update, write.values) for write in writes):
        if (await connection.execute(update, rows)).rowcount != len(rows):
            raise Conflict
    for statement, rows in _grouped(each for write in writes for each in write.along):
        await connection.execute(statement, rows)
    for write in writes:
        if write.rest:
            await write.rest(connection)


def _grouped(statements: Iterable[Statement]) -> list[tuple[Executable, list[Values]]]:
    alike = defaultdict(list)
    for statement, values in statements:
        alike[statement, tuple(values)].append(values)
    return [(statement, rows) for (statement, _), rows in alike.items()]


@dataclass(slots=True)
class _Waiter:
    write: Write
    low_priority: bool
    taken: asyncio.Event = field(default_factory=asyncio.Event)
    done: asyncio.Event = field(default_factory=asyncio.Event)
    error: BaseException | None = None


class SharedCommits:
    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._waiting: dict[int, _Waiter] = {}
        self._committing: asyncio.Task[None] | None = None

    async def add(self, write: Write, *, low_priority: bool, within: float) -> None:
        """Queues a write and waits for its commit. It waits `within` seconds at most for its turn."""
        self._waiting[id(write)] = waiter = _Waiter(write, low_priority)
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._work_through())
        try:
            async with asyncio.timeout(within):
                await waiter.taken.wait()
        except TimeoutError:
            if not waiter.taken.is_set():
                raise StorageError("database is busy") from None
        finally:
            self._waiting.pop(id(write), None)
        await waiter.done.wait()
        if waiter.error:
            raise waiter.error

    async def finish(self) -> None:
        if self._committing:
            await self._committing

    async def _work_through(self) -> None:
        while waiting := list(self._waiting.values()):
            clicks = [waiter for waiter in waiting if not waiter.low_priority]
            taken = clicks + [waiter for waiter in waiting if waiter.low_priority][:MOST_LOW_PRIORITY]
            for waiter in taken:
                del self._waiting[id(waiter.write)]
                waiter.taken.set()
            await self._settle(taken)

    async def _settle(self, waiters: Sequence[_Waiter]) -> None:
        failure: Exception | None = None
        try:
            await commit(self._transaction, [waiter.write for waiter in waiters])
        except StorageError as error:
            failure = error
        except Exception as error:
            if len(waiters) > 1:  # One write is at fault, and must not take the others with it.
                for waiter in waiters:
                    await self._settle([waiter])
                return
            failure = error
        for waiter in waiters:
            waiter.error = failure
            waiter.done.set()
