"""A second process, for work that would otherwise take a busy event loop's share of the interpreter."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_NICENESS = 10


class WorkerProcess:
    """It starts when it is needed. It ends after `idle_seconds` with no job, to give its memory back."""

    def __init__(self, idle_seconds: float = 600) -> None:
        self._idle_seconds, self._jobs = idle_seconds, 0
        self._pool: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), _follow_the_bot)
        loop = asyncio.get_running_loop()
        if self._idle:
            self._idle.cancel()
        self._jobs += 1
        try:
            return await loop.run_in_executor(pool, partial(work, *args, **kwargs))
        except BrokenProcessPool:
            self._end(pool)
            raise
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._idle = loop.call_later(self._idle_seconds, self._end, pool)

    def _end(self, pool: ProcessPoolExecutor) -> None:
        pool.shutdown(wait=False)
        if self._pool is pool:
            self._pool = None


def _follow_the_bot() -> None:
    """Give way to it, and end when it ends, even by a kill. A signal to both is the bot's to act on."""
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    if bot := parent_process():
        bot.join()
        os._exit(0)
