"""Provides the one retry with back-off."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_chain, wait_fixed

T = TypeVar("T")


async def retry(
    call: Callable[[], Awaitable[T]],
    waits: Sequence[float],
    *,
    when: Callable[[BaseException], bool],
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> T:
    """Makes the call, and again after each wait, while `when` is true of its error. Raises the last error."""

    async def attempt() -> T:  # Tenacity awaits only what it can tell is a coroutine function.
        return await call()

    retrying = AsyncRetrying(
        sleep=sleep,
        stop=stop_after_attempt(len(waits) + 1),
        wait=wait_chain(*map(wait_fixed, waits)),
        retry=retry_if_exception(when),
        reraise=True,
    )
    return await retrying(attempt)
