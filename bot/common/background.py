"""Provides timers and tasks that end by themselves, and are all stopped together at shutdown."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from bot.common.storage.errors import StorageError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]
P = ParamSpec("P")
T = TypeVar("T")

SHUTDOWN_GRACE = 3  # Seconds that a running job is given to finish.
PIECES_A_TURN = 4


class Background:
    def __init__(self) -> None:
        self._timers: dict[Hashable, asyncio.TimerHandle | asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def start(self, key: Hashable, job: Job) -> None:
        """Runs a job now. `key` names it in the log."""
        if not self._closed:
            task = asyncio.create_task(self._run(key, job))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def run(self, job: Job) -> None:
        """Runs a job in the caller's task, and makes shutdown wait for it."""
        task = asyncio.current_task()
        assert task
        self._tasks.add(task)
        try:
            await job()
        finally:
            self._tasks.discard(task)

    def after(self, seconds: float, key: Hashable, job: Job) -> None:
        """Runs a job later, in place of any that is waiting under the same key."""
        self.cancel(key)
        if seconds <= 0:
            self.start(key, job)
        elif not self._closed:
            self._timers[key] = asyncio.get_running_loop().call_later(seconds, self.after, 0, key, job)

    async def sleep(self, key: Hashable, seconds: float) -> None:
        """Wait inside a job, as a timer under `key`. Whatever cancels that timer ends the job."""
        self.cancel(key)
        if self._closed:
            raise asyncio.CancelledError
        timer = self._timers[key] = asyncio.create_task(asyncio.sleep(seconds))
        await timer
        if self._timers.get(key) is timer:
            del self._timers[key]

    def waiting(self, key: Hashable) -> bool:
        return key in self._timers

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def close(self, grace: float = SHUTDOWN_GRACE) -> None:
        self._closed = True
        for key in list(self._timers):
            self.cancel(key)
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    @staticmethod
    async def _run(key: Hashable, job: Job) -> None:
        try:
            await job()
        except StorageError as error:  # An outage, which a traceback would make look like a bug.
            log.warning("Background job %s was refused by the database (%s)", key, error)
        except Exception:
            log.exception("Background job %s failed", key)


class Rounds:
    """Runs a job after something has changed. One round runs at a time, and changes meanwhile share the next.

    To space rounds out, or to back off, set `not_before`, by the event loop's clock, before `wake`.
    """

    def __init__(self, background: Background, key: Hashable, job: Job) -> None:
        self.behind = False  # Whether another round is needed.
        self.not_before = 0.0
        self._background, self._key, self._job = background, key, job
        self._slack, self._lock = 0.0, asyncio.Lock()

    @property
    def running(self) -> bool:
        return self._lock.locked()

    def wake(self, slack: float = 0) -> None:
        """Asks for a round. It is put off by `slack` seconds, unless another change cannot wait."""
        self._slack, self.behind = min(slack, self._slack) if self.behind else slack, True
        if not self.running:
            self._set_timer()

    def cancel(self) -> None:
        self.behind = False
        self._background.cancel(self._key)

    async def run(self) -> None:
        """Runs any round that is needed without delay, after the one in progress."""
        async with self._lock:
            if self.behind:
                self.cancel()
                try:
                    await self._job()
                finally:
                    if self.behind:
                        self._set_timer()

    def _set_timer(self) -> None:
        wait = self.not_before + self._slack - asyncio.get_running_loop().time()
        self._background.after(wait, self._key, self._fall_due)

    async def _fall_due(self) -> None:
        if not self.running:
            await self.run()


class Worker:
    """Runs one kind of slow work in a thread, so that no kind queues behind another or blocks the
    event loop.
    """

    def __init__(self, name: str) -> None:
        self._threads = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = partial(work, *args, **kwargs)
        # The context holds the language being spoken.
        return await asyncio.get_running_loop().run_in_executor(self._threads, copy_context().run, job)


class QuickWork:
    """Runs work of a millisecond or two on the event loop, since a thread would cost more.

    A query takes several turns of the loop, so a turn must stay short, and takes only a few pieces. Those run
    faster together than apart, since each finds the processor's caches as it needs them.
    """

    def __init__(self) -> None:
        self._queue = asyncio.Semaphore(PIECES_A_TURN)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._queue:
            await asyncio.sleep(0)
            return work(*args, **kwargs)
