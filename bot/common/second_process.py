"""Takes the tables' calculations out of the bot's own process while it is busy.

A thread that calculates shares one interpreter with the event loop. That costs nothing on a quiet bot, but on
a busy one they keep interrupting each other, and both take twice as long. A process is worth its memory then.

Grading uses the process first, and so starts it. Computers' moves and Hints follow once it is running. They
never depend on it: if it dies or hangs, they go back to their threads until it has graded a hand again.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from bot.common.background import Worker
from bot.common.lag import LagMonitor
from bot.common.worker_process import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_WAIT = 10  # Seconds.


class SecondProcess:
    def __init__(self, process: WorkerProcess | None, lag: LagMonitor) -> None:
        """With no `process`, all work stays in its thread."""
        self._process, self._lag = process, lag

    @property
    def in_use(self) -> bool:
        return self._process is not None and self._process.ready and self._lag.busy

    async def run(self, thread: Worker, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a job that a table is waiting for, in the process or else in the `thread`."""
        if self._process and self.in_use:
            try:
                async with asyncio.timeout(LONGEST_WAIT):
                    return await self._process.run_once(work, *args, **kwargs)
            except (BrokenProcessPool, TimeoutError):
                self._process.ready = False
        return await thread.run(work, *args, **kwargs)

    def for_grading(self, thread: Worker) -> Worker | WorkerProcess:
        """Returns where to run a job that can wait for the process to start."""
        return self._process if self._process and self._lag.busy else thread
