"""Keeps a scheduled cash game in step with its table, which plays without knowing of it."""

import logging
from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.errors import Denied
from bot.common.storage.errors import Conflict, NewerSave, StorageError, UnreadableSave
from bot.discord_io.outgoing.transport import now
from bot.table.rules.events import NeedsShowing
from bot.table.rules.session import Session
from bot.table.running.registry import Registry
from bot.tournaments.rules import cash_table
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.rules.events import TournamentChange, TournamentChanged
from bot.tournaments.running.registry import TournamentRegistry

log = logging.getLogger(__name__)

RETRY = 15  # Seconds.


class CashFollower:
    def __init__(self, tournaments: TournamentRegistry, registry: Registry, background: Background) -> None:
        self._tournaments, self._registry, self._background = tournaments, registry, background
        self._by_game: dict[int, ClubTournament] = {}

    def listen(self, events: Bus[ClubTournament], played: Bus[Session]) -> None:
        events.listen(TournamentChanged, self._changed)
        played.listen(NeedsShowing, self._played)

    def _changed(self, tournament: ClubTournament, _event: TournamentChanged) -> None:
        """Looks at its table. At start-up, that finds a game that ended just before the bot stopped."""
        if tournament.table and tournament.phase is Phase.TABLE_OPEN:
            self._by_game[tournament.table.game_id] = tournament
            self._look_after(0, tournament.id, tournament.table.game_id)
        elif tournament.table:
            self._by_game.pop(tournament.table.game_id, None)

    def _played(self, session: Session, _event: NeedsShowing) -> None:
        tournament = self._by_game.get(session.id)
        if tournament and cash_table.follow(tournament, session.public, now()).tournament is not tournament:
            self._look_after(0, tournament.id, session.id)

    def _look_after(self, seconds: float, tournament_id: int, game_id: int) -> None:
        self._background.after(seconds, ("cash table", game_id), partial(self._look, tournament_id, game_id))

    async def _look(self, tournament_id: int, game_id: int) -> None:
        try:
            tournament = await self._follow(tournament_id, game_id)
        except (StorageError, Conflict) as error:
            log.warning("Tournament %s: its table was not followed (%s)", tournament_id, error)
            self._look_after(RETRY, tournament_id, game_id)
        except (Denied, NewerSave):  # Its server's data has been purged, or a newer release has the game.
            self._by_game.pop(game_id, None)
        else:
            if tournament.table and tournament.waiting and tournament.table.next_call > now():
                self._look_after(tournament.table.next_call - now() + 1, tournament_id, game_id)

    async def _follow(self, tournament_id: int, game_id: int) -> ClubTournament:
        try:
            loaded = await self._registry.get(game_id)
        except NewerSave:
            raise
        except UnreadableSave:  # Nobody can play at it, and next week's card must not wait for it.
            return await self._tournaments.apply(tournament_id, cash_table.close)

        def follow(tournament: ClubTournament) -> TournamentChange:
            return cash_table.follow(tournament, (self._registry.held(game_id) or loaded).public, now())

        return await self._tournaments.apply(tournament_id, follow)
