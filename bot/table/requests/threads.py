"""Opens a thread for a new table, or for one that is moving out of the chat."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial

from bot.common.background import Background
from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.words.text import relative
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe, limited_for, now
from bot.table.requests.request import Request
from bot.table.storage.threads import OpenedThreads

log = logging.getLogger(__name__)


def opening_card() -> Post:
    return Post(title=_("Texas Hold'em"), body=_("A table is opening in a thread."))


class Threads:
    def __init__(self, opened: OpenedThreads, transport: Transport, background: Background) -> None:
        self._opened, self._transport, self._background = opened, transport, background

    async def parent_of(self, channel_id: int) -> int | None:
        """Returns the channel of a thread that the bot opened, and None for any other."""
        return await self._opened.parent_of(channel_id)

    def opening(self, request: Request) -> AbstractAsyncContextManager[int]:
        """Opens a thread where they asked for one, as `opening_in` does."""
        with request.in_public():
            # Translators: a thread's name. At most 60 characters.
            name = _("Hold'em with {name}").format(name=request.user.name)
            return self.opening_in(request.channel_id, name, opening_card(), once=request.interaction.id)

    @asynccontextmanager
    async def opening_in(self, parent_id: int, name: str, card: Post, *, once: object) -> AsyncIterator[int]:
        """Gives a new thread's id. If no table comes of it, its card is taken back."""
        card_id = None
        try:
            card_id = (await self._transport.send(parent_id, card, once=once)).id
            await self._transport.open_thread(parent_id, card_id, name)
            yield card_id
        except Exception as error:
            if card_id:
                self.attempt(partial(self._transport.delete, parent_id, card_id))
                self.attempt(partial(self._transport.archive, card_id))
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
            self.attempt(partial(self._transport.add_to_thread, thread_id, user_id))

    def attempt(self, call: Callable[[], Awaitable[None]]) -> None:
        """Makes a call in the background that a game can do without."""

        async def run() -> None:
            try:
                await call()
            except FAILURES as error:
                log.info("A request about a thread failed (%s)", describe(error))

        self._background.start("threads", run)
