"""Spreads work over every core, and keeps its order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Protocol, TypeVar

from bot.common.console import fail
from bot.common.worker_process import end_with_parent

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD = 16  # Items in hand for each core: enough to keep it busy, and few enough for a true progress bar.


class InOrder(Protocol):
    def __call__(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]: ...


@contextmanager
def every_core() -> Iterator[InOrder]:
    """Gives a lazy `map`. Enter it before any progress bar, whose thread a fork must not copy."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    pool = ProcessPoolExecutor(cores, initializer=_follow_the_parent)

    def in_order(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        waiting: deque[Future[Result]] = deque()
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > _AHEAD * cores:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    try:
        pool.submit(int).result()  # Starts the workers.
        yield in_order
    except BrokenProcessPool:
        fail("A worker process was killed, perhaps for lack of memory, so the work is unfinished.")
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to act on.
    end_with_parent()
