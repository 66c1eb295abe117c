"""Opens a thread for a new table, or for one that is moving out of the chat."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.words.text import relative
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe, limited_for, now
from bot.table.features.threads.screens import blank_card, offer_to_move, thread_name
from bot.table.publishing.events import AllPosted, Buried
from bot.table.requests.request import Request
from bot.table.rules.play import hosting
from bot.table.rules.session import PublicView
from bot.table.storage.threads import OpenedThreads

log = logging.getLogger(__name__)

OFFER_AT = 2  # The burial at which a table offers to move.


class Threads:
    def __init__(
        self,
        opened: OpenedThreads,
        transport: Transport,
        notes: Notes,
        background: Background,
        can_open: Callable[[int], bool],
    ) -> None:
        """`can_open` says whether the bot may open a thread in a channel."""
        self._opened = opened
        self._transport, self._notes, self._background = transport, notes, background
        self._can_open = can_open
        self._offers: dict[int, tuple[int, int]] = {}  # The channel and message, by game.
        self._moving: set[int] = set()

    def listen(self, deliveries: Bus[PublicView]) -> None:
        deliveries.listen(Buried, self._buried)
        deliveries.listen(AllPosted, lambda view, _posted: self._withdraw_offer(view.id))

    async def parent_of(self, channel_id: int) -> int | None:
        """Returns the channel of a thread that the bot opened, and None for any other."""
        return await self._opened.parent_of(channel_id)

    @asynccontextmanager
    async def opening(self, request: Request) -> AsyncIterator[int]:
        """Gives a new thread's id. If no table comes of it, its card is taken back."""
        parent_id, card_id = request.channel_id, None
        with request.in_public():
            card, name = blank_card(), thread_name(request.user.name)
        try:
            card_id = (await self._transport.send(parent_id, card, once=request.interaction.id)).id
            await self._transport.open_thread(parent_id, card_id, name)
            yield card_id
        except Exception as error:
            if card_id:
                self._try(partial(self._transport.delete, parent_id, card_id))
                self._try(partial(self._transport.archive, card_id))
            if not isinstance(error, FAILURES):
                raise
            log.warning("Channel %s: cannot open a thread (%s)", parent_id, describe(error))
            if wait := limited_for(error):
                later = _(
                    "Discord allows no more threads here for now. Try again {when}, or use another channel."
                )
                raise Declined(later.format(when=relative(now() + wait))) from None
            raise Declined(
                _("Discord did not let me open a thread. Try again in a minute, or use another channel.")
            ) from None

    def bring(self, thread_id: int, people: Iterable[int]) -> None:
        """Puts the thread in their list of channels."""
        for user_id in people:
            self._try(partial(self._transport.add_to_thread, thread_id, user_id))

    async def move(self, request: Request) -> None:
        session = await request.session()
        hosting.require_may_move(session, request.user)
        if reason := request.why_no_thread():
            raise Declined(reason)
        if session.id in self._moving:
            raise Declined(_("The table is already moving to a thread."))
        self._moving.add(session.id)
        try:
            async with self.opening(request) as thread_id:
                session = await request.session(session.id)
                moved = await request.apply(
                    lambda game: hosting.move_to_thread(game, request.user, thread_id)
                )
        finally:
            self._moving.remove(session.id)
        self.bring(thread_id, (person.id for person in moved.game.people))
        self._withdraw_offer(session.id)
        self._try(partial(self._notes.clear, request.channel_id))
        if session.ping:
            self._try(partial(self._transport.delete, request.channel_id, session.ping.message_id))
        await request.reply(_("The table has moved to <#{thread}>.").format(thread=thread_id))

    def _buried(self, view: PublicView, buried: Buried) -> None:
        async def offer() -> None:
            sent = await self._transport.send(view.channel_id, offer_to_move(view), once=(view.id, "offer"))
            self._offers[view.id] = view.channel_id, sent.id

        if buried.times == OFFER_AT and self._can_open(view.channel_id):
            self._try(offer)

    def _withdraw_offer(self, game_id: int) -> None:
        if offer := self._offers.pop(game_id, None):
            self._try(partial(self._transport.delete, *offer))

    def _try(self, call: Callable[[], Awaitable[None]]) -> None:
        """Makes a call in the background that a game can do without."""

        async def run() -> None:
            try:
                await call()
            except FAILURES as error:
                log.info("A request about a thread failed (%s)", describe(error))

        self._background.start("threads", run)
