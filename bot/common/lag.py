"""Measures how far the bot is falling behind, so that it can find its own limit on any machine.

Ten times a second it notes how late a timer has fired, and adds how long the dealer's and computers' moves
are taking to be made. That is what a table loses at each step of a hand, whether the cause is too many
tables, a neighbour on the same core or a slow disk. The average over the last few seconds is the lag.

Past `BEHIND`, work that no table needs gives way. Past `FULL`, new tables are turned away, until the lag has
stayed under `BEHIND` for a while. A table that is let in stays for many minutes, so a lull is not enough.

Well before that the bot is busy: its timers alone are late by `BUSY`, and the tables begin to save CPU.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.common.background import Background

log = logging.getLogger(__name__)

# All in seconds. A hand has about ten moves in 26 s, so each 0.1 s of lag slows it by 4%.
BUSY, BEHIND, FULL = 0.015, 0.12, 0.2
STAYS_BUSY, RECOVERY = 120, 20
TICK = 0.1
_LOOK_EVERY = 3  # While work is giving way.
_LONGEST_COUNTED = 1.5  # So that one stall, such as a machine's sleep, is not taken for a load.
FEWEST_TABLES = 5  # With fewer open, tables are not the cause, and refusing one would help nobody.
_WEIGHT = 0.05  # Of each tick in an average.
_FEWEST_MOVES = 0.15  # In a tick. Among fewer, one slow move would be taken for them all.


class LagMonitor:
    def __init__(self, tables: Callable[[], int]) -> None:
        """`tables` counts those that are open."""
        self._tables = tables
        self.busy = self.full = False
        self.on_tick: Callable[[float], None] = lambda _late: None
        self._under_way = self._begun = 0  # Moves: now, and since the last tick.
        self._mean_late = self._mean_under_way = self._mean_begun = 0.0
        self._behind_at = self._busy_until = 0.0

    @property
    def seconds(self) -> float:
        """Returns the lag. By Little's law, a move's time is the number under way over their rate."""
        return self._mean_late + TICK * self._mean_under_way / max(self._mean_begun, _FEWEST_MOVES)

    @property
    def behind(self) -> bool:
        return self.seconds > BEHIND

    def start(self, background: Background, steady: Callable[[], float]) -> None:
        """Begins to measure. Until then the bot is never behind."""

        async def tick(due: float) -> None:
            background.after(TICK, "lag", partial(tick, steady() + TICK))
            self.note_tick(max(0, steady() - due), steady())

        background.after(TICK, "lag", partial(tick, steady() + TICK))

    @contextmanager
    def timing_move(self) -> Iterator[None]:
        """Wrap a move in this, from its timer to the disk. One that is stuck counts while it waits."""
        self._under_way += 1
        self._begun += 1
        try:
            yield
        finally:
            self._under_way -= 1

    def note_tick(self, late: float, now: float) -> None:
        self.on_tick(late)
        late = min(late, _LONGEST_COUNTED)
        begun, self._begun = self._begun * TICK / (TICK + late), 0
        self._mean_late += _WEIGHT * (late - self._mean_late)
        self._mean_under_way += _WEIGHT * (self._under_way - self._mean_under_way)
        self._mean_begun += _WEIGHT * (begun - self._mean_begun)
        many_tables = self._tables() >= FEWEST_TABLES
        if self._mean_late > BUSY and many_tables:
            self._busy_until = now + STAYS_BUSY
        self.busy = now < self._busy_until
        if self.behind:
            self._behind_at = now
        if not self.full and self.seconds > FULL and many_tables:
            self.full = True
            log.warning("The bot is full: moves run %.2f s late, so new tables are turned away", self.seconds)
        elif self.full and now - self._behind_at >= RECOVERY:
            self.full = False
            log.info("The bot has caught up, and takes new tables again")

    async def give_way(self, most: int) -> None:
        """Waits while the bot is behind, for at most so many seconds."""
        for waited in range(0, most, _LOOK_EVERY):
            if not self.behind:
                return
            await asyncio.sleep(min(_LOOK_EVERY, most - waited))
