"""What one person may ask for, so that nobody can slow the others. Beyond it, they are refused at once."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables.errors import Denied, Why

REQUESTS_AT_ONCE = 4
HEAVY_AT_ONCE = 32  # Hints, reviews and the like, for everyone together. Each person may have one.
OPENINGS, OPENING_SECONDS = 10, 600
REPOSTS, REPOST_SECONDS = 3, 15


class AtOnce:
    """A cap on what is in progress."""

    def __init__(self, each: int, in_all: float = float("inf")) -> None:
        self._each, self._in_all = each, in_all
        self._held: Counter[int] = Counter()

    @contextmanager
    def slot(self, user_id: int) -> Iterator[None]:
        if self._held[user_id] >= self._each or len(self._held) >= self._in_all:
            raise Denied(Why.TOO_FAST)
        self._held[user_id] += 1
        try:
            yield
        finally:
            self._held[user_id] -= 1
            if not self._held[user_id]:
                del self._held[user_id]


class SoOften:
    """A cap on what has been done lately. What fails does not count."""

    def __init__(self, times: int, seconds: float, why: Why) -> None:
        self._times, self._seconds, self._why = times, seconds, why
        self._done: deque[tuple[float, int]] = deque()

    @contextmanager
    def turn(self, user_id: int, now: float) -> Iterator[None]:
        while self._done and self._done[0][0] < now - self._seconds:
            self._done.popleft()
        if sum(doer == user_id for _, doer in self._done) >= self._times:
            raise Denied(self._why)
        yield
        self._done.append((now, user_id))


class Limits:
    def __init__(self) -> None:
        self.requests = AtOnce(REQUESTS_AT_ONCE)
        self.heavy = AtOnce(1, HEAVY_AT_ONCE)
        # These two spend requests from the limit that all tables share.
        self.openings = SoOften(OPENINGS, OPENING_SECONDS, Why.TOO_MANY_OPENED)
        self.reposts = SoOften(REPOSTS, REPOST_SECONDS, Why.TOO_FAST)
