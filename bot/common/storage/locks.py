"""Takes locks with a time limit, so that nobody queues for ever behind a write."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from bot.common.storage.errors import StorageError


@asynccontextmanager
async def holding(*locks: asyncio.Lock, within: float) -> AsyncIterator[None]:
    """Takes the locks in order, or gives up after `within` seconds."""
    async with AsyncExitStack() as held:
        try:
            async with asyncio.timeout(within):
                for lock in locks:
                    await held.enter_async_context(lock)
        except TimeoutError:
            raise StorageError("database is busy") from None
        yield
