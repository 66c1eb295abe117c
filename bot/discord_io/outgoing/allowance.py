"""Keeps the bot's own requests under Discord's global limit."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

GLOBAL_RATE = 48.0  # Discord allows 50 a second, and logging in takes a few that are not counted here.
_LONGEST_DELAY = 2  # Seconds. A request that takes longer is taken to hang, and must not hold up the rest.


class Allowance:
    """Limits the requests made each second.

    A request holds a slot from its start until a second after its answer.

    Discord counts it at some moment between the two, so a delay on the way cannot crowd one second.
    """

    def __init__(self, rate: float) -> None:
        self._slots, self._rest = None, 0.0
        if math.isfinite(rate):
            slots = max(1, math.floor(rate))
            self._slots, self._rest = asyncio.Semaphore(slots), max(1, slots / rate)

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        if self._slots is None:
            yield
            return
        await self._slots.acquire()
        loop = asyncio.get_running_loop()
        hung_at = loop.time() + _LONGEST_DELAY
        latest = loop.call_at(hung_at + self._rest, self._slots.release)
        try:
            yield
        finally:
            if loop.time() < hung_at:
                latest.cancel()
                loop.call_later(self._rest, self._slots.release)
