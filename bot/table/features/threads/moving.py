"""Handles `/holdem table`, which moves a table down or into a thread. A buried table offers to move."""

from collections.abc import Callable
from functools import partial

from discord import ButtonStyle
from discord.app_commands import describe

from bot.common.bus import Bus
from bot.common.errors import Declined, Denial
from bot.common.words.language import N_, _
from bot.discord_io.incoming.limits import RateLimit
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import Transport, steady
from bot.table.buttons import GamePress
from bot.table.publishing.events import AllPosted, Buried
from bot.table.publishing.feeds.feed import Attempt
from bot.table.publishing.publisher import Publisher
from bot.table.requests.request import Request
from bot.table.requests.threads import Threads
from bot.table.requests.unposted import NOT_POSTED
from bot.table.rules.play import hosting
from bot.table.rules.session import PublicView

REPOSTS, REPOST_SECONDS = 3, 15  # Each spends requests from the limit that all tables share.
OFFER_AT = 2  # The burial at which a table offers to move.


class MoveToThread(GamePress, custom_id="{game_id}:0:thread:0"):
    """Moves a game into a thread of its own."""


def offer_to_move(view: PublicView) -> Post:
    text = _(
        "Chat keeps burying this table. Its host can move it to a thread, "
        "now or with `/holdem table thread:true`."
    )
    return Post(text, rows=[[Button(_("Move to a thread"), MoveToThread(view.id), ButtonStyle.primary)]])


class MoveHandlers:
    def __init__(
        self,
        threads: Threads,
        publisher: Publisher,
        transport: Transport,
        notes: Notes,
        can_open: Callable[[int], bool],
    ) -> None:
        """`can_open` says whether the bot may open a thread in a channel."""
        self._threads, self._publisher, self._transport = threads, publisher, transport
        self._notes, self._can_open = notes, can_open
        self._reposts = RateLimit(REPOSTS, REPOST_SECONDS, Denial.TOO_FAST, steady)
        self._offers: dict[int, tuple[int, int]] = {}  # The channel and message, by game.
        self._moving: set[int] = set()

    def listen(self, deliveries: Bus[PublicView]) -> None:
        deliveries.listen(Buried, self._buried)
        deliveries.listen(AllPosted, lambda view, _posted: self._withdraw_offer(view.id))

    @command("holdem table", N_("Move the table to the bottom of the channel"))
    @describe(thread=N_("Move it to a new thread instead (host or Manage Messages)"))
    async def bring_down(self, request: Request, thread: bool = False) -> None:
        if thread:
            await self.move(request)
            return
        session = await request.session()
        session.game.require_open()
        with self._reposts.attempt(request.user.id):
            self._publisher.repost(session.id)
        moving = await request.update(_("The table is moving to the bottom of the channel."))
        if (outcome := await self._publisher.post_now(session.id)) is not Attempt.POSTED:
            await request.update(_(NOT_POSTED[outcome]), moving)

    @button(MoveToThread)
    async def move(self, request: Request) -> None:
        session = await request.session()
        hosting.require_may_move(session, request.user)
        if reason := request.why_no_thread():
            raise Declined(reason)
        if session.id in self._moving:
            raise Declined(_("The table is already moving to a thread."))
        self._moving.add(session.id)
        try:
            async with self._threads.opening(request) as thread_id:
                session = await request.session(session.id)
                moved = await request.apply(
                    lambda game: hosting.move_to_thread(game, request.user, thread_id)
                )
        finally:
            self._moving.remove(session.id)
        self._threads.bring(thread_id, (person.id for person in moved.game.people))
        self._withdraw_offer(session.id)
        self._threads.attempt(partial(self._notes.clear, request.channel_id))
        if session.ping:
            self._threads.attempt(
                partial(self._transport.delete, request.channel_id, session.ping.message_id)
            )
        await request.reply(_("The table has moved to <#{thread}>.").format(thread=thread_id))

    def _buried(self, view: PublicView, buried: Buried) -> None:
        async def offer() -> None:
            sent = await self._transport.send(view.channel_id, offer_to_move(view), once=(view.id, "offer"))
            self._offers[view.id] = view.channel_id, sent.id

        if buried.times == OFFER_AT and self._can_open(view.channel_id):
            self._threads.attempt(offer)

    def _withdraw_offer(self, game_id: int) -> None:
        if offer := self._offers.pop(game_id, None):
            self._threads.attempt(partial(self._transport.delete, *offer))
