"""Makes puzzles before they are asked for, one at a time, where no table waits for them."""

import asyncio
from collections import defaultdict, deque
from functools import partial
from random import Random

from bot.common.background import Background, Worker
from bot.common.errors import Declined
from bot.common.lag import LagMonitor
from bot.common.words.language import _
from bot.common.worker_process import WorkerProcess
from bot.practice.rules.daily import DAILY_DIFFICULTY
from engine.puzzles.difficulty import EASIEST, HARDEST
from engine.puzzles.making import make_puzzle
from engine.puzzles.puzzle import Puzzle, Theme

_BAND = 100  # The rating points that one shelf serves. No answer moves a rating by more.
_ON_A_SHELF = 3  # Enough to cover the slowest to make.
_LONGEST_PAUSE = 30  # Seconds before each, while the bot is behind.
_NEARBY = 0, 1, -1, 2, -2  # Shelves to look on before anyone is kept waiting.
# With no flop to reach, these take a tenth of the time.
_QUICK_TO_MAKE = Theme.STARTING_HANDS, Theme.FACING_A_RAISE, Theme.PUSH_OR_FOLD

_Shelf = tuple[Theme | None, int]


class PuzzleStock:
    def __init__(
        self, background: Background, rng: Random, spare: Worker | WorkerProcess, lag: LagMonitor
    ) -> None:
        """`spare` makes the stock. Someone who finds none in stock does not queue behind it."""
        self._spare, self._lag = spare, lag
        self._background, self._rng, self._thread = background, rng, Worker("puzzles")
        self._shelves: dict[_Shelf, deque[Puzzle]] = defaultdict(deque)
        self._refilling = asyncio.Lock()  # So that people take turns, a puzzle at a time.
        self._daily: dict[int, Puzzle] = {}

    async def take(self, theme: Theme | None, rating: int) -> Puzzle:
        band = round(min(max(rating, EASIEST), HARDEST) / _BAND)
        if stocked := self._nearest(theme, band):
            puzzle = stocked.popleft()
        elif self._lag.behind:
            raise Declined(_("The tables need all of my time just now. Try again in a minute."))
        else:
            puzzle = await self._make((theme or self._rng.choice(_QUICK_TO_MAKE), band), self._thread)
        self._background.start("puzzles", partial(self._refill, theme, band))
        return puzzle

    async def daily(self, day: int) -> Puzzle:
        """Returns the daily puzzle. The day is its seed, so every process makes the same one."""
        if day not in self._daily:
            puzzle = await self._thread.run(make_puzzle, day, DAILY_DIFFICULTY)
            self._daily = {each: kept for each, kept in self._daily.items() if each >= day - 1} | {
                day: puzzle
            }
        return self._daily[day]

    def _nearest(self, theme: Theme | None, band: int) -> deque[Puzzle] | None:
        return next(filter(None, (self._shelves[theme, band + off] for off in _NEARBY)), None)

    async def _refill(self, theme: Theme | None, band: int) -> None:
        """Makes a person's next puzzle, then one for each theme that has none near, and last their spares."""
        own = self._shelves[theme, band]
        async with self._refilling:
            if not own:
                own.append(await self._make((theme, band), self._spare))
        for other in None, *Theme:
            async with self._refilling:
                if not self._nearest(other, band):
                    self._shelves[other, band].append(await self._make((other, band), self._spare))
        while len(own) < _ON_A_SHELF:
            async with self._refilling:
                if len(own) < _ON_A_SHELF:
                    own.append(await self._make((theme, band), self._spare))

    async def _make(self, shelf: _Shelf, worker: Worker | WorkerProcess) -> Puzzle:
        theme, band = shelf
        await self._lag.give_way(_LONGEST_PAUSE)
        return await worker.run(make_puzzle, self._rng.getrandbits(64), band * _BAND, theme)
