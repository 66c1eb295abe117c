"""The message that shows a game's current page: edited where it can be, and sent anew where it cannot."""

from collections.abc import Callable
from dataclasses import replace

import discord

from bot.discord_ui.delivery.posts import Post
from bot.discord_ui.delivery.transport import FAILURES, TOKEN_LIFE, UNKNOWN_MESSAGE, Transport
from bot.domain.pages import Cursor
from bot.domain.session import PublicView


class LiveMessage:
    def __init__(self, view: PublicView, transport: Transport, now: Callable[[], float]) -> None:
        self.showing: Post | None = None  # None when this process has not written to it.
        self.unwanted: int | None = None  # Its id, when it is to be replaced by a new message.
        self._game_id, self._channel_id, self._transport, self._now = view.id, view.channel_id, transport, now
        self._click: discord.Interaction | None = None
        self._clicked_at = 0.0

    def borrow(self, click: discord.Interaction) -> None:
        """Edits made with a click's token do not count against the global limit."""
        self._click, self._clicked_at = click, self._now()

    def start_afresh(self) -> None:
        """Another message is now the live one."""
        self.showing, self._click = None, None

    async def put(self, post: Post, cursor: Cursor, *, after_failure: bool) -> int:
        """Gives the id of the message that now holds the post."""
        message_id = cursor.message_id
        if message_id is not None and message_id == self.unwanted:
            # The old one goes first, so that even a crash cannot leave two.
            await self._transport.delete(self._channel_id, message_id)
        elif message_id is not None and (
            post == self.showing or await self._edit(message_id, post, after_failure)
        ):
            return message_id
        sent = await self._transport.send(
            self._channel_id, post, once=(self._game_id, cursor.page, message_id)
        )
        if [embed.description for embed in sent.embeds] != [post.body]:
            # Discord answered with the message of an earlier attempt.
            await self._transport.edit(self._channel_id, sent.id, post)
        return sent.id

    async def _edit(self, message_id: int, post: Post, after_failure: bool) -> bool:
        """False when the message has been deleted."""
        if self.showing and self.showing.picture == post.picture and not after_failure:
            post = replace(post, keeps_attachments=True)
        if self._click and self._now() - self._clicked_at < TOKEN_LIFE:
            try:
                await self._click.edit_original_response(**post.to_edit())
            except FAILURES:
                self._click = None
            else:
                return True
        try:
            await self._transport.edit(self._channel_id, message_id, post)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return False
        return True
