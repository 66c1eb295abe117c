"""What one person may ask for, so that nobody can slow the others. Beyond it, they are refused at once."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables.errors import Denied, Why

REQUESTS_AT_ONCE = 4
HEAVY_AT_ONCE = 32  # Hints, reviews and the like, for everyone together. Each person may have one.
OPENINGS, OPENING_SECONDS = 10, 600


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


class Limits:
    def __init__(self) -> None:
        self.requests = AtOnce(REQUESTS_AT_ONCE)
        self.heavy = AtOnce(1, HEAVY_AT_ONCE)
        self._openings: deque[tuple[float, int]] = deque()

    def check_opening(self, user_id: int, now: float) -> None:
        """Each new table spends requests from the limit that all tables share."""
        while self._openings and self._openings[0][0] < now - OPENING_SECONDS:
            self._openings.popleft()
        if sum(opener == user_id for _, opener in self._openings) >= OPENINGS:
            raise Denied(Why.TOO_MANY_OPENED)

    def opened(self, user_id: int, now: float) -> None:
        self._openings.append((now, user_id))
