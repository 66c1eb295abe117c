"""Finds a place for a new table, in the channel or in a thread, and opens it there."""

from collections.abc import Callable
from typing import NamedTuple

from bot.common.errors import Declined, Denial, Denied
from bot.common.settings.club import Club, Threading
from bot.common.words.language import N_, _
from bot.common.words.text import paragraphs, sentences
from bot.discord_io.incoming.limits import RateLimit
from bot.discord_io.incoming.permissions import require_games_channel, require_permissions
from bot.table.publishing.feeds.feed import Attempt
from bot.table.publishing.publisher import Publisher
from bot.table.requests.request import Request
from bot.table.requests.threads import Threads
from bot.table.requests.unposted import NOT_POSTED
from bot.table.rules.session import PublicView
from bot.table.running.registry import Registry
from bot.table.words.refusals import explain
from engine.rules.settings import Settings

OPENINGS, OPENING_SECONDS = 10, 600  # Each spends requests from the limit that all tables share.

_BUSY_DM = N_(
    "You have a game here already. Bring it down with `/holdem table`, or end it with `/holdem stop`."
)
_BUSY_TOURNAMENT = N_("A tournament's table is here. Use another channel for a game of your own.")
_ALONE_BY_DM = N_("To play the computers meanwhile, use `/holdem start` in a DM with me.")


class Opened(NamedTuple):
    view: PublicView
    remark: str = ""  # On where it is, if that is not where the host would look for it.


class Opener:
    def __init__(
        self, registry: Registry, publisher: Publisher, threads: Threads, now: Callable[[], float]
    ) -> None:
        self._registry, self._publisher, self._threads = registry, publisher, threads
        self._openings = RateLimit(OPENINGS, OPENING_SECONDS, Denial.TOO_MANY_OPENED, now)

    async def open(
        self, request: Request, club: Club, settings: Settings, *, thread: bool | None = None
    ) -> Opened:
        """Opens a lobby. With `thread` left as None, it gets a thread if the channel has a game."""
        if settings.bankroll and not club.bankroll:
            raise Denied(Denial.NO_BANKROLLS)
        if request.in_dm and not settings.computers:
            raise Declined(_("Nobody else can join in a DM, so choose at least one computer player."))
        require_games_channel(request.interaction, club)
        require_permissions(request.interaction)
        wanted = bool(thread or club.threads is Threading.ALWAYS) and not request.in_thread
        obstacle = request.why_no_thread()
        with self._openings.attempt(request.user.id):
            if wanted and not obstacle:
                return await self._in_a_thread(request, settings)
            try:
                parent_id = await self._threads.parent_of(request.channel_id)
                view = await self._posted(request, request.channel_id, settings, parent_id)
                return Opened(view, obstacle if wanted else "")
            except Denied as refusal:
                if refusal.denial is not Denial.CHANNEL_BUSY:
                    raise
                if request.in_dm:
                    raise Declined(_(_BUSY_DM)) from None
                if obstacle or thread is False:
                    remedy = "" if request.in_thread or thread is False else obstacle
                    directed = self._registry.has_tournament_table(request.channel_id)
                    busy = _(_BUSY_TOURNAMENT) if directed else str(explain(refusal))
                    raise Declined(paragraphs(busy, remedy, _(_ALONE_BY_DM))) from None
            return await self._in_a_thread(request, settings)

    async def _in_a_thread(self, request: Request, settings: Settings) -> Opened:
        self._registry.require_room(request.guild_id, request.user)
        async with self._threads.opening(request) as thread_id:
            view = await self._posted(request, thread_id, settings, request.channel_id)
        self._threads.bring(thread_id, [request.user.id])
        return Opened(view, _("The table is in <#{thread}>.").format(thread=thread_id))

    async def _posted(
        self, request: Request, channel_id: int, settings: Settings, parent_id: int | None
    ) -> PublicView:
        lobby = await self._registry.create(
            request.guild_id, channel_id, request.user, settings, parent_id=parent_id
        )
        if (outcome := await self._publisher.post_now(lobby.id)) is not Attempt.POSTED:
            await self._publisher.drop(lobby.id)
            raise Declined(sentences(_("No table was opened."), _(NOT_POSTED[outcome])))
        return lobby.public
