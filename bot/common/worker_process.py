"""Provides a second process, for work that would otherwise take a busy event loop's share of the
interpreter.
"""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import ParamSpec, TypeVar

from bot.common.retries import retry

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_NICENESS, NICEST = 5, 19
_RETRIES = (0,)  # Of a job that runs alone. If the process dies each time, the job is the cause.


class WorkerProcess:
    """Runs jobs in a second process.

    It starts when it is needed. It ends after `idle_seconds` with no job, to give its memory back.
    """

    def __init__(self, idle_seconds: float = 600, niceness: int = _NICENESS) -> None:
        self._idle_seconds, self._niceness, self._jobs = idle_seconds, niceness, 0
        self.ready = False  # Whether it is running, and has done a job.
        self._pool: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._retrying = asyncio.Lock()

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a job. If the process is killed, the job is run again in a new one."""
        attempt = partial(self.run_once, work, *args, **kwargs)
        with suppress(BrokenProcessPool):
            return await attempt()
        async with self._retrying:  # One at a time, so that a job which kills it takes no other along.
            return await retry(attempt, _RETRIES, when=lambda error: isinstance(error, BrokenProcessPool))

    async def run_once(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a job, and raises `BrokenProcessPool` if the process is killed."""
        pool = self._pool = self._pool or ProcessPoolExecutor(
            1, get_context("spawn"), _follow_the_bot, (self._niceness,)
        )
        loop = asyncio.get_running_loop()
        if self._idle:
            self._idle.cancel()
        self._jobs += 1
        try:
            result = await loop.run_in_executor(pool, partial(work, *args, **kwargs))
            self.ready = self._pool is pool
            return result
        except BrokenProcessPool:
            if self._pool is pool:
                log.warning("The worker process has died, so its jobs are run again")
            self._end(pool)
            raise
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._idle = loop.call_later(self._idle_seconds, self._end, pool)

    def _end(self, pool: ProcessPoolExecutor) -> None:
        pool.shutdown(wait=False)
        if self._pool is pool:
            self._pool, self.ready = None, False


def _follow_the_bot(niceness: int) -> None:
    """Makes this process give way to the bot, and end when it ends, even by a kill.

    The bot acts on any signal to both.
    """
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    end_with_parent()


def end_with_parent() -> None:
    """Makes this child process end when its parent does, however that ends."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    Thread(target=watch, daemon=True).start()
