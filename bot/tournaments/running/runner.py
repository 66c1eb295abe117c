"""Runs one tournament, and every move at its tables, under one lock.

A hand that ends at one table can knock a player out, move another, or break a table. So each move is applied
to the tournament and all its tables together, and whatever it changes is saved in one transaction. Each
table's own `Runner` is then given its new state, keeps its own timer, and tells its own events.

The lock never covers a call to Discord or a computer's thinking, so a slow table keeps no other from moving.
This runner has two timers: one for the next reminder, start or level, and one that checks for stuck tables
and long pauses.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.common.bus import Bus
from bot.common.errors import Denial, Denied
from bot.common.storage.errors import Conflict, StorageError
from bot.common.storage.locks import holding
from bot.table.rules.capacity import NO_ROOM
from bot.table.rules.events import Move
from bot.table.rules.play import dealing
from bot.table.rules.session import Session
from bot.table.running.registry import Registry
from bot.table.running.runner import LONGEST_QUEUE, RETRY, RunnerContext, TableClosed
from bot.tournaments.rules import coordination, moves, timetable, watchdog
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.coordination import CombinedChange, Moment, TournamentWithTables
from bot.tournaments.rules.events import TournamentChanged, TournamentEnded, TournamentEvent, TournamentMove
from bot.tournaments.rules.load import load_of_tournament
from bot.tournaments.running.repeats import successor
from bot.tournaments.storage.store import StoredTournament, StoredTournaments, Written
from engine.rules.errors import RuleError
from engine.table.seats import PlayerId

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 60 * 60  # Seconds, in case the machine's clock is set meanwhile.
_MARGIN = 0.01  # So that a timer never finds its moment just ahead.

# Opens a cash game's table, by the function that it is given to apply a move. The flag says that it is due.
OpenTable = Callable[
    [ClubTournament, Callable[[TournamentMove], Awaitable[ClubTournament]], bool], Awaitable[None]
]


@dataclass(frozen=True, slots=True)
class TournamentContext:
    """Holds what all tournament runners share."""

    tables: RunnerContext
    registry: Registry
    tournaments: StoredTournaments
    events: Bus[ClubTournament]
    rng: Random
    on_update: Callable[["TournamentRunner"], None]
    on_created: Callable[[ClubTournament], None]
    open_cash_table: OpenTable


class TournamentRunner:
    def __init__(self, tournament_id: int, context: TournamentContext) -> None:
        self.tournament_id = tournament_id
        self.held: StoredTournament | None = None
        self._context, self._registry, self._now = context, context.registry, context.tables.now
        self._lock = asyncio.Lock()
        self._opening = asyncio.Lock()  # So that a cash game's table is opened once. No move waits for it.
        self._watched_since, self._was_idle = self._now(), False

    async def apply(self, move: TournamentMove) -> ClubTournament:
        return (
            await self._make(lambda seen, moment: coordination.direct(seen, move, moment))
        ).stored.tournament

    async def start(self, by: PlayerId) -> ClubTournament:
        """Starts it now, at a director's word."""
        async with self._opening:
            if (tournament := await self.refresh()).plan.cash:
                await self._context.open_cash_table(tournament, self.apply, False)
                return await self.refresh()
        return await self.apply(lambda ready: moves.start(ready, by, self._context.rng))

    async def play(self, game_id: int, move: Move) -> Session:
        """Applies a move at one of the tournament's open tables."""
        number = 0

        def at_its_table(seen: TournamentWithTables, moment: Moment) -> CombinedChange:
            nonlocal number
            numbers = {session.id: number for number, session in seen.sessions.items()}
            if game_id not in numbers:
                raise TableClosed
            number = numbers[game_id]
            return coordination.play(seen, number, move, moment)

        written = await self._make(at_its_table)
        return {**written.stored.tables, **written.tables}[number].session

    async def refresh(self) -> ClubTournament:
        """Returns the tournament as it is saved, in case another process has moved it on."""
        async with holding(self._lock, within=LONGEST_QUEUE):
            return (await self._reload()).tournament

    def take_up(self, stored: StoredTournament) -> None:
        """Runs it from a state that none of this runner's moves led to."""
        if self.held is None and stored.tables:  # The time that the bot was down is not time played.
            tournament, now = stored.tournament, self._now()
            played_at = tournament.played_at if tournament.idle else now
            stored = replace(stored, tournament=replace(tournament, moved_at=now, played_at=played_at))
        self.held = stored
        for table in stored.tables.values():
            runner = self._registry.runner(table.session.id)
            if runner.held is None or runner.held.revision != table.revision:
                runner.take_up(table)
        self._tell(stored.tournament, ())

    async def _make(self, move: Callable[[TournamentWithTables, Moment], CombinedChange]) -> Written:
        context = self._context
        async with holding(self._lock, within=LONGEST_QUEUE):
            seen = self.held or await self._reload()
            while True:
                try:
                    change = move(seen.with_tables, Moment(self._now(), context.tables.pace, context.rng))
                    return (
                        await self._commit(seen, change) if change != CombinedChange() else Written(seen, {})
                    )
                except (Conflict, Denied, RuleError):
                    # The fault may lie with our copy, if another process has the tournament too.
                    stale, seen = seen, await self._reload()
                    if seen is stale:
                        raise

    async def _commit(self, seen: StoredTournament, change: CombinedChange) -> Written:
        ended = (
            change.of_tournament.tournament
            if change.of_tournament and TournamentEnded() in change.of_tournament.events
            else None
        )
        after, begun = (
            change.of_tournament.tournament if change.of_tournament else None,
            seen.tournament.state.begun,
        )
        room = (
            self._registry.capacity.changing(after.id, load_of_tournament(after), begun=begun)
            if after and not after.state.finishing
            else nullcontext()
        )
        with room:
            written = await self._context.tournaments.save(
                seen, change, ended and successor(ended, self._now())
            )
        self.held = written.stored
        for number, table in written.tables.items():
            self._registry.runner(table.session.id).hold(table, change.tables[number].events)
        if written.lobby:
            self._registry.runner(written.lobby.session.id).take_up(written.lobby)
        if change.of_tournament:
            self._tell(written.stored.tournament, change.of_tournament.events)
        if ended:
            log.info("Tournament %s: ended (%s)", self.tournament_id, ended.called_off or ended.state.ending)
        if written.successor:
            self._context.on_created(written.successor)
        return written

    async def _reload(self) -> StoredTournament:
        if self.held and await self._context.tournaments.is_current(self.held):
            return self.held
        stored = await self._context.tournaments.load(self.tournament_id)
        if stored is None:
            self.held = None
            self._context.on_update(self)
            raise Denied(Denial.NO_SUCH_TOURNAMENT)
        self.take_up(stored)
        return self.held or stored

    def _tell(self, tournament: ClubTournament, events: tuple[TournamentEvent, ...]) -> None:
        self._context.on_update(self)
        self._set_timer(tournament)
        if events or not tournament.card.done:
            self._context.events.tell(tournament, [TournamentChanged(), *events])

    def _set_timer(self, tournament: ClubTournament) -> None:
        background, key = self._context.tables.background, ("tournament", self.tournament_id)
        due = timetable.due(tournament) or tournament.clock_ends
        if due is None:
            background.cancel(key)
        else:
            wait = min(due - self._now(), _LONGEST_SLEEP)
            background.after(wait + _MARGIN if wait > 0 else 0, key, self._fall_due)
        if tournament.games and (
            tournament.idle != self._was_idle or not background.waiting(("watchdog", self.tournament_id))
        ):
            self._set_watchdog(tournament)

    def _set_watchdog(self, tournament: ClubTournament) -> None:
        self._was_idle, wait = tournament.idle, watchdog.next_look(tournament, self._now())
        self._context.tables.background.after(wait, ("watchdog", self.tournament_id), self._check_tables)

    async def _fall_due(self) -> None:
        try:
            self._set_timer(await self._advance())
        except StorageError as error:
            log.warning("Tournament %s: cannot save (%s)", self.tournament_id, error)
            self._context.tables.background.after(RETRY, ("tournament", self.tournament_id), self._fall_due)
        except Denied as refusal:
            log.info("Tournament %s: it cannot go on (%s)", self.tournament_id, refusal.denial.name)

    async def _advance(self) -> ClubTournament:
        async with self._opening:  # Any change meanwhile sets the timer off again.
            try:
                if self.held and timetable.table_is_due(self.held.tournament, self._now()):
                    await self._context.open_cash_table(self.held.tournament, self.apply, True)
                return await self.apply(lambda due: timetable.advance(due, self._now(), self._context.rng))
            except Denied as refusal:
                if not (busy := refusal.denial is Denial.CHANNEL_BUSY) and refusal.denial not in NO_ROOM:
                    raise
            return await self.apply(lambda due: timetable.put_back(due, self._now(), channel_busy=busy))

    async def _check_tables(self) -> None:
        if self.held is None or not self.held.tables:
            return
        self._set_watchdog(self.held.tournament)
        if not await self._context.tables.hears(self.held.tournament.guild_id):
            self._watched_since = self._now()
            return
        try:
            await self.apply(lambda tournament: watchdog.give_up_waiting(tournament, self._now()))
            for number in list(self.held.tables):
                await self._free_if_stuck(self.held.with_tables, number)
        except (StorageError, TableClosed) as error:
            log.warning("Tournament %s: its tables were not looked over (%r)", self.tournament_id, error)
            self._watched_since = self._now()

    async def _free_if_stuck(self, seen: TournamentWithTables, number: int) -> None:
        """Frees a table that is stuck.

        First it gets a new thread. If it is still stuck and others are waiting, its hand is played out.
        """
        session = seen.sessions.get(number)
        if session is None or not watchdog.is_stuck(session, self._now(), self._watched_since):
            return
        others = [self._registry.runner(each.id) for each in seen.sessions.values() if each is not session]
        if others and all(other.turn_seen is None for other in others):
            return  # The fault is Discord's, and nobody is being kept from playing.
        if number not in seen.tournament.state.passed_over:
            log.warning("%s: its table is stuck, and gets a new thread", self._registry.where(session.id))
            await self.apply(partial(watchdog.pass_over, number=number))
            await self.play(
                session.id, partial(dealing.release_channel, channel_id=session.public.channel_id)
            )
        elif session.game.live_hand and watchdog.holds_the_rest(seen, number):
            log.warning("%s: other tables are waiting, so it is played out", self._registry.where(session.id))
            await self.play(session.id, dealing.play_out)
