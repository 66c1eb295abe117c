"""Checks who may edit a card and what they ask for, and saves it."""

from collections.abc import Callable
from dataclasses import replace

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import _
from bot.discord_io.incoming.permissions import require_director
from bot.table.requests.request import Request
from bot.table.storage.clubs import Clubs
from bot.tournaments.buttons import Edit, name_of
from bot.tournaments.finding import pressed, unused_name
from bot.tournaments.planning import needs_threads, require_threads
from bot.tournaments.rules import editing
from bot.tournaments.rules.club_tournament import ClubTournament, Plan
from bot.tournaments.rules.editing import Amendment
from bot.tournaments.rules.events import TournamentChange
from bot.tournaments.running.registry import TournamentRegistry


class Editor:
    def __init__(self, tournaments: TournamentRegistry, clubs: Clubs, now: Callable[[], float]) -> None:
        self._tournaments, self._clubs, self._now = tournaments, clubs, now

    async def find(self, request: Request, tournament_id: int) -> ClubTournament:
        """Returns the tournament, if they may edit it now. Every press checks, as a panel outlasts a role."""
        require_director(request.interaction, await self._clubs.get(request.guild_id))
        tournament = await pressed(self._tournaments, request, Edit(tournament_id))
        _require_editable(tournament)
        return tournament

    async def edit(
        self,
        request: Request,
        tournament_id: int,
        amend: Amendment,
        *,
        every_week: bool,
        seen: Plan | None = None,
    ) -> ClubTournament:
        """Saves an edit. One that was made from a `seen` plan is refused if that has changed since."""
        found, club = await self.find(request, tournament_id), await self._clubs.get(request.guild_id)

        def checked(was: Plan) -> Plan:
            plan = amend(was)
            if plan.buy_in and plan.buy_in != was.buy_in and not club.bankroll:
                raise Denied(Denial.NO_BANKROLLS)
            if plan.name != was.name:
                unused_name(self._tournaments, request.guild_id, plan.name, but=tournament_id)
            if not needs_threads(was):
                require_threads(request, plan)
            self._tournaments.require_possible(replace(found, plan=plan))
            return plan

        def move(tournament: ClubTournament) -> TournamentChange:
            _require_editable(tournament)
            if seen and editing.plan_for(tournament, every_week=every_week) != seen:
                raise changed_meanwhile()
            return editing.edit(tournament, checked, request.user.id, self._now(), every_week=every_week)

        return await self._tournaments.apply(tournament_id, move)


def changed_meanwhile() -> Declined:
    return Declined(
        _("It has been edited since that form was opened, so yours was not saved. Open it again.")
    )


def _require_editable(tournament: ClubTournament) -> None:
    if tournament.begun or tournament.state.ending:
        words = _("{name} has started or been called off, so it can no longer be edited.")
        raise Declined(words.format(name=name_of(tournament)))
