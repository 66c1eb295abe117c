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

_NICENESS = 5


class WorkerProcess:
    """It starts with its first job, and again after it has been killed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), _follow_the_bot)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, partial(work, *args, **kwargs))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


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
