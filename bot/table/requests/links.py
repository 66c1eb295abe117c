"""Defines what practice, seasons and tournaments add to other subjects' screens, which work without them.

Each link here adds nothing. A subject puts its own in its place when it is set up.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button
from bot.table.requests.request import Request
from bot.table.requests.settings_owners import SettingsOwner
from bot.table.rules.leak_spots import LeakSpots
from bot.table.rules.play.deals import DealMove
from bot.table.rules.session import PublicView
from engine.coach.review import Fault
from engine.tournament.tournament import Tournament


class PracticeLinks:
    def after_review(self, game_id: int, hand: int = 0, *, marked_down: bool) -> list[Button]:
        return []

    def after_statistics(self, commonest: Fault | None) -> list[Button]:
        return []

    def after_leak(self, spots: LeakSpots) -> list[Button]:
        return []

    def after_solo_game(self) -> list[Button]:
        return []

    def for_organisers(self) -> list[Button]:
        return []

    async def ratings(self, user_id: int) -> list[int]:
        """Gives a person's puzzle rating before their first puzzle, and after each."""
        return []


class SeasonLinks:
    async def under_scores(self, guild_id: int) -> list[Button]:
        """Gives the button that leads to the server's season, if it has had one."""
        return []

    async def show(self, request: Request, name: str | None = None) -> None:
        raise Declined(_("This bot keeps no seasons. `/scores leaderboard:` shows the leaderboard."))


async def _no_tournament(_view: PublicView) -> Tournament | None:
    return None


async def _no_tournament_to_change(_view: PublicView, _move: DealMove) -> Tournament:
    raise Denied(Denial.NO_SUCH_TOURNAMENT)


@dataclass(slots=True)
class Links:
    practice: PracticeLinks = field(default_factory=PracticeLinks)
    seasons: SeasonLinks = field(default_factory=SeasonLinks)
    settings_owners: dict[int, SettingsOwner] = field(default_factory=dict)  # By their kinds.
    tournament_of: Callable[[PublicView], Awaitable[Tournament | None]] = _no_tournament
    change_tournament: Callable[[PublicView, DealMove], Awaitable[Tournament]] = _no_tournament_to_change
