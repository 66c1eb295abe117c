"""Runs one game: applies a move, saves it, and only then tells what happened.

A move is a pure function of the session. The runner holds the latest saved session, applies moves to it one
at a time under a lock, and writes each result on condition that the saved revision has not changed. It then
sets one timer for whatever is due next, and tells the change's events. When the timer fires, the dealer's,
the clock's or a computer's move takes the same path as a click.

The lock covers a move and its write, and never a call to Discord or a computer's thinking. Between processes
the revision does the lock's job: after a conflict, the runner reloads the game and tries the move again. A
tournament's table hands its moves to the tournament's runner.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from functools import partial
from typing import NoReturn

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.errors import Denial, Denied
from bot.common.lag import LagMonitor
from bot.common.storage.errors import Conflict, StorageError
from bot.common.storage.locks import holding
from bot.table.rules.events import Change, GameEnded, Move, NeedsShowing, SessionEvent
from bot.table.rules.play import dealing, schedule
from bot.table.rules.play.schedule import Due, pending
from bot.table.rules.session import PublicView, Session
from bot.table.running.autoplay import Autoplay
from bot.table.storage.games import Games, Stored
from engine.rules.errors import RuleError

log = logging.getLogger(__name__)

RETRY = 5  # Seconds before a move that could not be saved is tried again.
LONGEST_QUEUE = 15  # Seconds that a move waits for those before it, when the database is failing.


async def _always(_guild_id: int) -> bool:
    return True


class TableClosed(Exception):
    """A tournament no longer has this table."""


async def _no_director(*_asked: object) -> NoReturn:
    raise Denied(Denial.NO_SUCH_TOURNAMENT)


@dataclass(slots=True)
class RunnerContext:
    """Holds what all runners share."""

    games: Games
    background: Background
    events: Bus[Session]
    autoplay: Autoplay
    now: Callable[[], float]
    pace: float
    lag: LagMonitor
    hears: Callable[[int], Awaitable[bool]] = _always  # Whether a server's clicks are getting through.
    # Whatever an open table is part of makes its moves, and reads it again. Its subject sets these.
    play_directed: Callable[[PublicView, Move], Awaitable[Session]] = _no_director
    refresh_directed: Callable[[PublicView], Awaitable[object]] = _no_director


class Runner:
    def __init__(self, game_id: int, context: RunnerContext, on_update: Callable[["Runner"], None]) -> None:
        self.game_id = game_id
        self.held: Stored | None = None  # While the game is open, and this process is running it.
        self.turn_seen: int | None = None  # The turn that the channel is known to be showing.
        self._context, self._on_update = context, on_update
        self._lock = asyncio.Lock()
        self._timed: Session | None = None  # What the timer was last set for.

    async def apply(self, move: Move, *, low_priority: bool = False) -> Session:
        """Applies a move and saves it. Pass `low_priority` for a move that no click is waiting for."""
        async with self._in_turn():
            seen = self.held or await self._reload()
            if _is_directed(seen):
                try:
                    return await self._context.play_directed(seen.session.public, move)
                except TableClosed:
                    seen = await self._reload()
            while True:
                try:
                    change = move(seen.session).then(dealing.deal_promptly)
                    if change.session is seen.session:
                        return seen.session
                    return await self._commit(seen, change, low_priority)
                except (Conflict, Denied, RuleError):
                    # The fault may lie with our copy, if another process has the game too.
                    stale, seen = seen, await self._reload()
                    if seen.revision == stale.revision:
                        raise

    async def read(self) -> Session:
        return (self.held or await self._load()).session

    async def refresh(self) -> Session:
        """Returns the session as it is saved, in case another process has moved it on."""
        async with self._in_turn():
            return (await self._reload()).session

    async def restart(self) -> None:
        """Takes the game up at start-up. The time that the bot was down is not time played."""
        async with self._in_turn():
            stored, now = await self._load(), self._context.now()
            if not _is_directed(stored):  # Or its tournament takes it up.
                self.take_up(replace(stored, session=stored.session.with_public(moved_at=now)))

    def take_up(self, stored: Stored) -> None:
        """Runs a game from a state that none of this runner's moves led to."""
        before = self.held.session if self.held else None
        self.hold(stored, schedule.turn_events(before, stored.session))

    def hold(self, stored: Stored, events: tuple[SessionEvent, ...]) -> None:
        """Goes on from a state that has been saved, and tells what led to it."""
        self.held = None if stored.session.game.ending else stored
        self._on_update(self)
        self.set_timer(stored.session)
        self._context.events.tell(stored.session, [NeedsShowing(), *events])

    def show_again(self, session: Session) -> None:
        self._context.events.tell(session, [NeedsShowing()])

    def set_timer(self, session: Session) -> None:
        background, key = self._context.background, ("due", self.game_id)
        if background.waiting(key) and self._timed and _awaiting(self._timed) == _awaiting(session):
            return  # Setting it again would go wrong if the machine's clock had been changed.
        self._timed = session
        wait = schedule.seconds_left(session, self._context.now(), self._context.pace)
        if wait is None:
            background.cancel(key)
        else:
            background.after(wait, key, partial(self._fall_due, session))

    def _in_turn(self) -> AbstractAsyncContextManager[None]:
        return holding(self._lock, within=LONGEST_QUEUE)

    async def _commit(self, seen: Stored, change: Change, low_priority: bool) -> Session:
        change = schedule.settle(seen.session, change, self._context.now(), self._context.pace)
        self.hold(await self._context.games.save(seen, change, low_priority=low_priority), change.events)
        if GameEnded() in change.events:
            game = change.session.game
            log.info("Game %s, hand %s: ended (%s)", self.game_id, game.hand_number, game.ending)
        return change.session

    async def _load(self) -> Stored:
        stored = await self._context.games.load(self.game_id)
        if stored is None:
            raise Denied(Denial.NO_SUCH_GAME)
        return stored

    async def _reload(self) -> Stored:
        stored = await self._load()
        if self.held and self.held.revision == stored.revision:
            return self.held
        if _is_directed(stored):
            await self._context.refresh_directed(stored.session.public)
            return self.held or await self._load()
        if self.held or not stored.session.game.ending:
            self.take_up(stored)
        return stored

    async def _fall_due(self, timed: Session) -> None:
        could_time_out = pending(timed) is Due.CLOCK and self.turn_seen is not None
        if could_time_out and not await self._context.hears(timed.public.guild_id):
            self.turn_seen = None
        try:
            with self._context.lag.timing_move():
                move = await self._context.autoplay.due_move(timed)
                await self.apply(partial(self._unless_overtaken, timed=timed, move=move), low_priority=True)
        except StorageError as error:
            log.warning("Game %s, hand %s: cannot save (%s)", self.game_id, timed.game.hand_number, error)
            self.turn_seen = None
            if self.held:
                retry = partial(self._fall_due, self.held.session)
                self._context.background.after(RETRY, ("due", self.game_id), retry)

    def _unless_overtaken(self, session: Session, timed: Session, move: Move) -> Change:
        if _awaiting(session) != _awaiting(timed):
            return Change(session)
        if pending(session) is Due.CLOCK:
            # Nobody is timed out on a turn that they could not see. The time bank must be seen to open, too.
            seen, self.turn_seen = self.turn_seen, None
            if seen != session.game.turn:
                self.show_again(session)  # Its arrival restarts the clock.
                return Change(session)
        return move(session)


def _is_directed(stored: Stored) -> bool:
    """Returns whether something larger makes this table's moves, as it does while the table is open."""
    return not (stored.session.game.standalone or stored.session.game.ending)


def _awaiting(session: Session) -> tuple[int, float | None, Due]:
    return session.game.turn, session.public.due, pending(session)
