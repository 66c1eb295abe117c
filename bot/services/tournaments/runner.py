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
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.domain.capacity import NO_ROOM
from bot.domain.errors import Denial, Denied
from bot.domain.events import Move
from bot.domain.play import dealing
from bot.domain.session import Session
from bot.domain.tournaments import floor, patrol, tables, timetable
from bot.domain.tournaments.events import NightChanged, NightEnded, NightEvent, NightMove
from bot.domain.tournaments.floor import Floor, FloorChange, Moment
from bot.domain.tournaments.load import load_of_night
from bot.domain.tournaments.night import Night
from bot.services.bus import Bus
from bot.services.registry import Registry
from bot.services.repeats import successor
from bot.services.runner import LONGEST_QUEUE, RETRY, Equipment, TableClosed
from bot.storage.errors import Conflict, StorageError
from bot.storage.locks import holding
from bot.storage.tournaments.nights import StoredNight, StoredNights, Written
from engine.rules.errors import RuleError

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 60 * 60  # Seconds, in case the machine's clock is set meanwhile.
_MARGIN = 0.01  # So that a timer never finds its moment just ahead.


@dataclass(frozen=True, slots=True)
class NightEquipment:
    """Holds what all tournament runners share."""

    tables: Equipment
    registry: Registry
    nights: StoredNights
    events: Bus[Night]
    rng: Random
    on_update: Callable[["NightRunner"], None]
    on_created: Callable[[Night], None]


class NightRunner:
    def __init__(self, night_id: int, equipment: NightEquipment) -> None:
        self.night_id = night_id
        self.held: StoredNight | None = None
        self._equipment, self._registry, self._now = equipment, equipment.registry, equipment.tables.now
        self._lock = asyncio.Lock()
        self._watched_since, self._was_idle = self._now(), False

    async def apply(self, move: NightMove) -> Night:
        return (await self._make(lambda seen, moment: floor.direct(seen, move, moment))).stored.night

    async def play(self, game_id: int, move: Move) -> Session:
        """Applies a move at one of the tournament's open tables."""
        number = 0

        def at_its_table(seen: Floor, moment: Moment) -> FloorChange:
            nonlocal number
            numbers = {session.id: number for number, session in seen.sessions.items()}
            if game_id not in numbers:
                raise TableClosed
            number = numbers[game_id]
            return floor.play(seen, number, move, moment)

        written = await self._make(at_its_table)
        return {**written.stored.tables, **written.tables}[number].session

    async def refresh(self) -> Night:
        """Returns the night as it is saved, in case another process has moved it on."""
        async with holding(self._lock, within=LONGEST_QUEUE):
            return (await self._reload()).night

    def take_up(self, stored: StoredNight) -> None:
        """Runs it from a state that none of this runner's moves led to."""
        if self.held is None and stored.tables:  # The time that the bot was down is not time played.
            night, now = stored.night, self._now()
            played_at = night.played_at if night.idle else now
            stored = replace(stored, night=replace(night, moved_at=now, played_at=played_at))
        self.held = stored
        for table in stored.tables.values():
            runner = self._registry.runner(table.session.id)
            if runner.held is None or runner.held.revision != table.revision:
                runner.take_up(table)
        self._tell(stored.night, ())

    async def _make(self, move: Callable[[Floor, Moment], FloorChange]) -> Written:
        equipment = self._equipment
        async with holding(self._lock, within=LONGEST_QUEUE):
            seen = self.held or await self._reload()
            while True:
                try:
                    change = move(seen.floor, Moment(self._now(), equipment.tables.pace, equipment.rng))
                    return await self._commit(seen, change) if change != FloorChange() else Written(seen, {})
                except (Conflict, Denied, RuleError):
                    # The fault may lie with our copy, if another process has the night too.
                    stale, seen = seen, await self._reload()
                    if seen is stale:
                        raise

    async def _commit(self, seen: StoredNight, change: FloorChange) -> Written:
        ended = change.night.night if change.night and NightEnded() in change.night.events else None
        after, begun = change.night.night if change.night else None, seen.night.tournament.begun
        room = (
            self._registry.capacity.changing(after.id, load_of_night(after), begun=begun)
            if after and not after.tournament.finishing
            else nullcontext()
        )
        with room:
            written = await self._equipment.nights.save(seen, change, ended and successor(ended, self._now()))
        self.held = written.stored
        for number, table in written.tables.items():
            self._registry.runner(table.session.id).hold(table, change.tables[number].events)
        if change.night:
            self._tell(written.stored.night, change.night.events)
        if ended:
            log.info("Tournament %s: ended (%s)", self.night_id, ended.called_off or ended.tournament.ending)
        if written.successor:
            self._equipment.on_created(written.successor)
        return written

    async def _reload(self) -> StoredNight:
        if self.held and await self._equipment.nights.is_current(self.held):
            return self.held
        stored = await self._equipment.nights.load(self.night_id)
        if stored is None:
            self.held = None
            self._equipment.on_update(self)
            raise Denied(Denial.NO_SUCH_TOURNAMENT)
        self.take_up(stored)
        return self.held or stored

    def _tell(self, night: Night, events: tuple[NightEvent, ...]) -> None:
        self._equipment.on_update(self)
        self._set_timer(night)
        if events or not night.card.done:
            self._equipment.events.tell(night, [NightChanged(), *events])

    def _set_timer(self, night: Night) -> None:
        background, key = self._equipment.tables.background, ("night", self.night_id)
        due = timetable.due(night) or night.clock_ends
        if due is None:
            background.cancel(key)
        else:
            wait = min(due - self._now(), _LONGEST_SLEEP)
            background.after(wait + _MARGIN if wait > 0 else 0, key, self._fall_due)
        if night.games and (
            night.idle != self._was_idle or not background.waiting(("patrol", self.night_id))
        ):
            self._set_patrol(night)

    def _set_patrol(self, night: Night) -> None:
        self._was_idle, wait = night.idle, patrol.next_look(night, self._now())
        self._equipment.tables.background.after(wait, ("patrol", self.night_id), self._patrol)

    async def _fall_due(self) -> None:
        try:
            self._set_timer(await self._advance())
        except StorageError as error:
            log.warning("Tournament %s: cannot save (%s)", self.night_id, error)
            self._equipment.tables.background.after(RETRY, ("night", self.night_id), self._fall_due)
        except Denied as refusal:
            log.info("Tournament %s: it cannot go on (%s)", self.night_id, refusal.denial.name)

    async def _advance(self) -> Night:
        try:
            return await self.apply(lambda due: timetable.advance(due, self._now(), self._equipment.rng))
        except Denied as refusal:
            if refusal.denial not in NO_ROOM:
                raise
        return await self.apply(lambda due: timetable.put_back(due, self._now()))

    async def _patrol(self) -> None:
        if self.held is None or not self.held.tables:
            return
        self._set_patrol(self.held.night)
        if not await self._equipment.tables.hears(self.held.night.guild_id):
            self._watched_since = self._now()
            return
        try:
            await self.apply(lambda night: patrol.give_up_waiting(night, self._now()))
            for number in list(self.held.tables):
                await self._free_if_stuck(self.held.floor, number)
        except (StorageError, TableClosed) as error:
            log.warning("Tournament %s: its tables were not looked over (%r)", self.night_id, error)
            self._watched_since = self._now()

    async def _free_if_stuck(self, seen: Floor, number: int) -> None:
        """Frees a table that is stuck.

        First it gets a new thread. If it is still stuck and others are waiting, its hand is played out.
        """
        session = seen.sessions.get(number)
        if session is None or not patrol.is_stuck(session, self._now(), self._watched_since):
            return
        others = [self._registry.runner(each.id) for each in seen.sessions.values() if each is not session]
        if others and all(other.turn_seen is None for other in others):
            return  # The fault is Discord's, and nobody is being kept from playing.
        if number not in seen.night.tournament.passed_over:
            log.warning("%s: its table is stuck, and gets a new thread", self._registry.where(session.id))
            await self.apply(partial(patrol.pass_over, number=number))
            await self.play(session.id, partial(tables.unhouse, channel_id=session.public.channel_id))
        elif session.game.live_hand and patrol.holds_the_rest(seen, number):
            log.warning("%s: other tables are waiting, so it is played out", self._registry.where(session.id))
            await self.play(session.id, dealing.play_out)
