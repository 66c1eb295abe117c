"""Finds the runner of any night, and opens new ones."""

import logging
from collections.abc import Callable
from random import Random
from weakref import WeakValueDictionary

from bot.domain.errors import Denial, Denied
from bot.domain.tournaments.events import NightMove
from bot.domain.tournaments.load import least_load, load_of_night
from bot.domain.tournaments.night import Night
from bot.services.bus import Bus
from bot.services.registry import Registry
from bot.services.runner import Equipment
from bot.services.tournaments.runner import NightEquipment, NightRunner
from bot.storage.errors import NewerSave, UnreadableSave
from bot.storage.tournaments.nights import StoredNight, StoredNights
from engine.tournament.tournament import Tournament

log = logging.getLogger(__name__)

NIGHTS_PER_SERVER = 20


class Nights:
    def __init__(
        self, stored: StoredNights, registry: Registry, tables: Equipment, events: Bus[Night], rng: Random
    ) -> None:
        self.events, self._stored = events, stored
        self._equipment = NightEquipment(tables, registry, stored, events, rng, self._file, self._take_up)
        # A finished night's runner lasts only while somebody is using it.
        self._runners: WeakValueDictionary[int, NightRunner] = WeakValueDictionary()
        self._running: dict[int, NightRunner] = {}
        self._unreadable: set[int] = set()

    @property
    def open(self) -> list[Night]:
        """Returns the open tournaments, oldest first."""
        held = (runner.held.night for _, runner in sorted(self._running.items()) if runner.held)
        return [night for night in held if not night.tournament.ending]

    def open_in(self, guild_id: int) -> list[Night]:
        return [night for night in self.open if night.guild_id == guild_id]

    def runner(self, night_id: int) -> NightRunner:
        runner = self._runners.get(night_id)
        if runner is None:
            runner = self._runners[night_id] = NightRunner(night_id, self._equipment)
        return runner

    async def tournament(self, night_id: int) -> Tournament:
        return (await self.get(night_id)).tournament

    async def create(self, night: Night) -> Night:
        if len(self.open_in(night.guild_id)) >= NIGHTS_PER_SERVER:
            raise Denied(Denial.TOO_MANY_TOURNAMENTS, most=NIGHTS_PER_SERVER)
        capacity = self._equipment.registry.capacity
        if night.starts_at is None:  # It holds no table yet, but its director means to start soon.
            capacity.require_room(least_load(night))
        else:
            capacity.require_possible(least_load(night))
        night = (await self._stored.create(night)).night
        self._take_up(night)
        return night

    async def get(self, night_id: int) -> Night:
        runner = self._running.get(night_id)
        stored = runner.held if runner else await self._stored.load(night_id)
        if stored is None:
            raise Denied(Denial.NO_SUCH_TOURNAMENT)
        return stored.night

    async def apply(self, night_id: int, move: NightMove) -> Night:
        return await self.runner(night_id).apply(move)

    async def catch_up(self, ours: Callable[[int], bool]) -> None:
        """Takes up our servers' nights at start-up, and later whatever has been done to them from outside."""
        held = {night_id: runner.held.revision for night_id, runner in self._running.items() if runner.held}
        stored = {
            n: revision for n, (guild, revision) in (await self._stored.unfinished()).items() if ours(guild)
        }
        for night_id in sorted((held.keys() | stored.keys()) - self._unreadable):
            if held.get(night_id) != stored.get(night_id):
                await self._refresh(night_id)

    async def refresh(self) -> None:
        """Reads again any open night that has been rewritten."""
        for night_id in list(self._running):
            await self._refresh(night_id)

    async def _refresh(self, night_id: int) -> None:
        try:
            await self.runner(night_id).refresh()
        except Denied:
            log.info("Tournament %s has been deleted", night_id)
        except UnreadableSave as error:
            if not isinstance(error, NewerSave):
                await self._stored.refund(night_id, self._equipment.tables.now())
            self._unreadable.add(night_id)
            log.warning("Tournament %s cannot be read (%r), and is left as it is", night_id, error)

    def _take_up(self, night: Night) -> None:
        self.runner(night.id).take_up(StoredNight(night))
        log.info(
            "Tournament %s: opened in channel %s of server %s", night.id, night.channel_id, night.guild_id
        )

    def _file(self, runner: NightRunner) -> None:
        self._equipment.registry.capacity.note_night(
            runner.night_id, load_of_night(runner.held.night) if runner.held else None
        )
        if runner.held and not runner.held.night.card.done:
            self._running[runner.night_id] = runner
        else:
            self._running.pop(runner.night_id, None)
