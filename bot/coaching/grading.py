"""Grades people's finished hands in the background, so that no table waits for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import islice
from typing import NamedTuple

from bot.coaching.rules.grades import Known, Marks, marks_for
from bot.coaching.storage.grades import Grades
from bot.common.background import Background, Worker
from bot.common.bus import Bus
from bot.common.lag import LagMonitor
from bot.common.second_process import SecondProcess
from bot.common.storage.errors import StorageError, UnreadableSave
from bot.table.rules.events import GameEnded, HandFinished
from bot.table.rules.session import Session
from bot.table.storage.games import Games
from engine.coach.review import Verdict
from engine.rules.views import SeatView
from engine.strategy.network import shipped

log = logging.getLogger(__name__)

_MOST_HELD = 200  # Hands that wait in memory. Those behind them are read back from the database.
_LONGEST_PAUSE = 3  # Seconds before each hand, while the bot is behind.
_AT_ONCE = 24  # One at a time, a busy bot would spend longer on each hand's turn at the database than it has.


class _Finished(NamedTuple):
    session: Session
    known: Known


_Marker = Callable[[_Finished], Awaitable[list[Marks]]]


class Grader:
    def __init__(
        self,
        games: Games,
        grades: Grades,
        background: Background,
        events: Bus[Session],
        second_process: SecondProcess,
        lag: LagMonitor,
    ) -> None:
        self._games, self._grades, self._background = games, grades, background
        self._thread, self._second_process, self._lag = Worker("grading"), second_process, lag
        self._in_turn = asyncio.Lock()
        self._waiting: dict[tuple[int, int], _Finished | None] = {}  # By game and hand, in order.
        self._known: dict[int, Known] = {}  # By game, in the hand that is being played.
        self._running = False
        events.listen(HandFinished, self._take_hand)
        events.listen(GameEnded, self._forget_game)

    def note(self, game_id: int, view: SeatView, verdict: Verdict) -> None:
        """Keeps the verdict on a move that the player to act may be about to make."""
        self._known[game_id] = {**self.known_in(game_id), (view, verdict.played): verdict}

    def known_in(self, game_id: int) -> Known:
        return self._known.get(game_id, {})

    async def restore(self, ours: Callable[[int], bool]) -> None:
        """Takes up the hands that the last run left ungraded."""
        for guild_id, game_id, number in await self._grades.ungraded():
            if ours(guild_id):
                self._queue(game_id, number)

    async def catch_up(self, game_id: int) -> None:
        for _, _, number in await self._grades.ungraded(game_id):
            await self._grade(game_id, number, self._mark_now)

    def _take_hand(self, session: Session, finished: HandFinished) -> None:
        self._queue(session.id, finished.played.number, _Finished(session, self._known.pop(session.id, {})))

    def _forget_game(self, session: Session, _ended: GameEnded) -> None:
        self._known.pop(session.id, None)

    def _queue(self, game_id: int, number: int, hand: _Finished | None = None) -> None:
        self._waiting[game_id, number] = hand if len(self._waiting) < _MOST_HELD else None
        if not self._running:
            self._running = True
            self._background.start("grading", self._work_through)

    async def _work_through(self) -> None:
        try:
            while hands := list(islice(self._waiting, _AT_ONCE)):
                outcomes = await asyncio.gather(
                    *(self._grade(*hand, self._mark_in_turn) for hand in hands), return_exceptions=True
                )
                for hand, error in zip(hands, outcomes, strict=True):
                    if isinstance(error, StorageError):
                        log.warning("Grading waits for the next hand to end (%s)", error)
                        return
                    if error:
                        log.error("Game %s, hand %s: grading failed", *hand, exc_info=error)
                    del self._waiting[hand]
        finally:
            self._running = False

    async def _grade(self, game_id: int, number: int, mark: _Marker) -> None:
        hand = self._waiting.get((game_id, number)) or await self._stored(game_id, number)
        everyone = await mark(hand) if hand else []
        await self._grades.add(game_id, number, everyone, shipped().version)

    async def _mark_now(self, hand: _Finished) -> list[Marks]:
        return await self._thread.run(marks_for, *hand)

    async def _mark_in_turn(self, hand: _Finished) -> list[Marks]:
        """Marks one hand at a time, so that no computer's move or Hint queues behind more than one."""
        async with self._in_turn:
            await self._lag.give_way(_LONGEST_PAUSE)
            return await self._second_process.for_grading(self._thread).run(marks_for, *hand)

    async def _stored(self, game_id: int, number: int) -> _Finished | None:
        try:
            record = await self._games.hand(game_id, number)
        except UnreadableSave:
            log.warning("Game %s, hand %s: the record cannot be read, so it is not graded", game_id, number)
            return None
        return _Finished(record.session, {}) if record else None
