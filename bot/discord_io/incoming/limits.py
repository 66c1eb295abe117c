"""Limits what one person may ask for, so that nobody can slow the others."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.common.errors import Denial, Denied

REQUESTS_AT_ONCE = 4  # Of each button or command, so that one which hangs uses up no other.
HEAVY_AT_ONCE = 32  # Hints, reviews and the like, for everyone together. Each person may have one.


class ConcurrencyLimit:
    """Caps how much may be in progress at once."""

    def __init__(self, each: int, in_all: float = float("inf")) -> None:
        self._each, self._in_all = each, in_all
        self._held: Counter[int] = Counter()

    @contextmanager
    def slot(self, user_id: int) -> Iterator[None]:
        if self._held[user_id] >= self._each or len(self._held) >= self._in_all:
            raise Denied(Denial.TOO_FAST)
        self._held[user_id] += 1
        try:
            yield
        finally:
            self._held[user_id] -= 1
            if not self._held[user_id]:
                del self._held[user_id]


class RateLimit:
    """Caps how much may have been done lately. What fails does not count."""

    def __init__(self, times: int, seconds: int, denial: Denial, now: Callable[[], float]) -> None:
        self._times, self._seconds, self._denial, self._now = times, seconds, denial, now
        self._done: deque[tuple[float, int]] = deque()

    @contextmanager
    def attempt(self, user_id: int) -> Iterator[None]:
        now = self._now()
        while self._done and self._done[0][0] < now - self._seconds:
            self._done.popleft()
        if sum(doer == user_id for _, doer in self._done) >= self._times:
            raise Denied(self._denial, times=self._times, minutes=self._seconds // 60)
        yield
        self._done.append((now, user_id))
