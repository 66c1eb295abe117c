"""Holds what creating a tournament or a cash game shares with editing one."""

from collections.abc import Callable

from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.settings.club import Club
from bot.common.words.language import _
from bot.common.words.text import lines
from bot.discord_io.incoming.permissions import require_games_channel, require_permissions
from bot.table.requests.request import Request
from bot.tournaments.rules.club_tournament import Plan
from bot.tournaments.words.readings import how_it_reads
from bot.tournaments.words.times import Start, read_start


class Times:
    """Reads typed times in a thread, since the first takes most of a second."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now, self._thread = now, Worker("dates")

    async def read(self, typed: str, zone: str) -> Start:
        return await self._thread.run(read_start, typed, zone, self.now())

    async def reading(self, typed: str, zone: str, *, weekly: bool | None) -> str:
        return await self._thread.run(how_it_reads, typed, zone, self.now(), weekly=weekly)


def require_fit_channel(request: Request, club: Club, plan: Plan) -> None:
    require_games_channel(request.interaction, club)
    require_permissions(request.interaction)
    require_threads(request, plan)


def needs_threads(plan: Plan) -> bool:
    return not plan.cash and plan.places > plan.format.settings.seats


def require_threads(request: Request, plan: Plan) -> None:
    if needs_threads(plan) and (obstacle := request.why_no_thread()):
        one_table = _("For one table and no threads, set `max_players` to {seats}.")
        raise Declined(lines(obstacle, one_table.format(seats=plan.format.settings.seats)))
