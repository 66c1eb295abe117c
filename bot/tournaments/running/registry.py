"""Finds the runner of any tournament, and opens new ones."""

import logging
from collections.abc import Callable
from random import Random
from weakref import WeakValueDictionary

from bot.common.bus import Bus
from bot.common.errors import Denial, Denied
from bot.common.storage.errors import NewerSave, UnreadableSave
from bot.table.rules.events import Move
from bot.table.rules.play.deals import DealMove
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry
from bot.table.running.runner import RunnerContext
from bot.tournaments.rules import deals
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.events import TournamentMove
from bot.tournaments.rules.load import least_load, load_of_tournament
from bot.tournaments.running.runner import OpenTable, TournamentContext, TournamentRunner
from bot.tournaments.storage.store import StoredTournament, StoredTournaments
from engine.tournament.tournament import Tournament

log = logging.getLogger(__name__)

TOURNAMENTS_PER_SERVER = 20


class TournamentRegistry:
    def __init__(
        self,
        stored: StoredTournaments,
        registry: Registry,
        tables: RunnerContext,
        events: Bus[ClubTournament],
        rng: Random,
        open_cash_table: OpenTable,
    ) -> None:
        self.events, self._stored = events, stored
        self._context = TournamentContext(
            tables, registry, stored, events, rng, self._file, self._take_up, open_cash_table
        )
        # A finished tournament's runner lasts only while somebody is using it.
        self._runners: WeakValueDictionary[int, TournamentRunner] = WeakValueDictionary()
        self._running: dict[int, TournamentRunner] = {}
        self._unreadable: set[int] = set()

    @property
    def open(self) -> list[ClubTournament]:
        """Returns the open tournaments, oldest first."""
        held = (runner.held.tournament for _, runner in sorted(self._running.items()) if runner.held)
        return [tournament for tournament in held if not tournament.state.ending]

    def open_in(self, guild_id: int) -> list[ClubTournament]:
        return [tournament for tournament in self.open if tournament.guild_id == guild_id]

    def runner(self, tournament_id: int) -> TournamentRunner:
        runner = self._runners.get(tournament_id)
        if runner is None:
            runner = self._runners[tournament_id] = TournamentRunner(tournament_id, self._context)
        return runner

    async def tournament_of(self, table: PublicView) -> Tournament | None:
        return (await self.get(table.tournament_id)).state if table.tournament_id else None

    async def change_at(self, table: PublicView, move: DealMove) -> Tournament:
        return (await self.apply(table.tournament_id or 0, lambda now: deals.apply(now, move))).state

    async def play_at(self, table: PublicView, move: Move) -> Session:
        return await self.runner(table.tournament_id or 0).play(table.id, move)

    async def refresh_at(self, table: PublicView) -> None:
        await self.runner(table.tournament_id or 0).refresh()

    async def create(self, tournament: ClubTournament) -> ClubTournament:
        if len(self.open_in(tournament.guild_id)) >= TOURNAMENTS_PER_SERVER:
            raise Denied(Denial.TOO_MANY_TOURNAMENTS, most=TOURNAMENTS_PER_SERVER)
        if tournament.starts_at is None:  # It holds no table yet, but its director means to start soon.
            self._context.registry.capacity.require_room(least_load(tournament))
        else:
            self.require_possible(tournament)
        tournament = (await self._stored.create(tournament)).tournament
        self._take_up(tournament)
        return tournament

    def require_possible(self, tournament: ClubTournament) -> None:
        """Refuses a plan that this bot could never find the tables for."""
        self._context.registry.capacity.require_possible(least_load(tournament))

    async def get(self, tournament_id: int) -> ClubTournament:
        runner = self._running.get(tournament_id)
        stored = runner.held if runner else await self._stored.load(tournament_id)
        if stored is None:
            raise Denied(Denial.NO_SUCH_TOURNAMENT)
        return stored.tournament

    async def apply(self, tournament_id: int, move: TournamentMove) -> ClubTournament:
        return await self.runner(tournament_id).apply(move)

    async def catch_up(self, ours: Callable[[int], bool]) -> None:
        """Takes up our servers' tournaments at start-up, and later whatever has been done to them from
        outside.
        """
        held = {
            tournament_id: runner.held.revision
            for tournament_id, runner in self._running.items()
            if runner.held
        }
        stored = {
            n: revision for n, (guild, revision) in (await self._stored.unfinished()).items() if ours(guild)
        }
        for tournament_id in sorted((held.keys() | stored.keys()) - self._unreadable):
            if held.get(tournament_id) != stored.get(tournament_id):
                await self._refresh(tournament_id)

    async def refresh(self) -> None:
        """Reads again any open tournament that has been rewritten."""
        for tournament_id in list(self._running):
            await self._refresh(tournament_id)

    async def _refresh(self, tournament_id: int) -> None:
        try:
            await self.runner(tournament_id).refresh()
        except Denied:
            log.info("Tournament %s has been deleted", tournament_id)
        except UnreadableSave as error:
            if not isinstance(error, NewerSave):
                await self._stored.refund(tournament_id, self._context.tables.now())
            self._unreadable.add(tournament_id)
            log.warning("Tournament %s cannot be read (%r), and is left as it is", tournament_id, error)

    def _take_up(self, tournament: ClubTournament) -> None:
        self.runner(tournament.id).take_up(StoredTournament(tournament))
        log.info(
            "Tournament %s: opened in channel %s of server %s",
            tournament.id,
            tournament.channel_id,
            tournament.guild_id,
        )

    def _file(self, runner: TournamentRunner) -> None:
        self._context.registry.capacity.note_tournament(
            runner.tournament_id, load_of_tournament(runner.held.tournament) if runner.held else None
        )
        if runner.held and not runner.held.tournament.card.done:
            self._running[runner.tournament_id] = runner
        else:
            self._running.pop(runner.tournament_id, None)
