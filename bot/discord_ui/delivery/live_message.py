"""The message that shows a game's current page: edited where it can be, and sent anew where it cannot."""

from collections.abc import Callable

import discord

from bot.discord_ui.delivery.posts import Post
from bot.discord_ui.delivery.transport import (
    FAILURES,
    TOKEN_LIFE,
    UNKNOWN_MESSAGE,
    Transport,
    bounded,
    or_as_text,
    refuses_uploads,
)
from bot.domain.pages import Cursor
from bot.domain.session import PublicView

BORROWED_PATIENCE = 3  # Seconds. The token may be busy with its own person's messages.


class LiveMessage:
    def __init__(self, view: PublicView, transport: Transport, now: Callable[[], float]) -> None:
        self.showing: Post | None = None  # None when this process has not written to it.
        self.unwanted: int | None = None  # Its id, when it is to be replaced by a new message.
        self._game_id, self.channel_id, self._transport, self._now = view.id, view.channel_id, transport, now
        self._click: discord.Interaction | None = None
        self._clicked_at = 0.0
        self._text_only_page: int | None = None  # So that a server that refuses uploads is asked once a hand.

    def borrow(self, click: discord.Interaction) -> None:
        """Edits made with a click's token do not count against the global limit."""
        self._click, self._clicked_at = click, self._now()

    def start_afresh(self) -> None:
        """Another message is now the live one."""
        self.showing, self._click = None, None

    async def put(self, post: Post, cursor: Cursor) -> int:
        """Gives the id of the message that now holds the post."""

        async def attempt(form: Post) -> int:
            if form is not post:
                self._text_only_page = cursor.page
            return await self._put(form, cursor)

        if cursor.message_id and cursor.message_id != self.unwanted and post == self.showing:
            return cursor.message_id
        if cursor.page == self._text_only_page:
            return await attempt(post.without_uploads())
        return await or_as_text(attempt, post)

    async def _put(self, post: Post, cursor: Cursor) -> int:
        message_id = cursor.message_id
        if message_id is not None and message_id != self.unwanted:
            edited = await self._edit(message_id, post)
            if edited and not edited.flags.suppress_embeds:
                return message_id
            if edited:  # A moderator has removed its embed, and an ordinary edit leaves it hidden.
                self.unwanted = message_id
        if message_id is not None and message_id == self.unwanted:
            # The old one goes first, so that even a crash cannot leave two.
            await self._transport.delete(self.channel_id, message_id)
        sent = await self._transport.send(
            self.channel_id, post, once=(self._game_id, cursor.page, message_id)
        )
        if not _holds(sent, post):
            # Discord answered with the message of an earlier attempt.
            await self._edit(sent.id, post)
        return sent.id

    async def _edit(self, message_id: int, post: Post) -> discord.Message | None:
        """None when the message has been deleted.

        The picture goes every time: an edit that was given up on may have landed since, with an older one.
        """
        if self._click and self._now() - self._clicked_at < TOKEN_LIFE:
            try:
                return await bounded(self._click.edit_original_response(**post.to_edit()), BORROWED_PATIENCE)
            except FAILURES as error:
                if refuses_uploads(error):
                    raise
                self._click = None
        try:
            return await self._transport.edit(self.channel_id, message_id, post)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return None


def _holds(message: discord.Message, post: Post) -> bool:
    """A picture is known by its alt text, since Discord may pack its bytes afresh."""
    pictures = [post.picture.alt or None] if post.picture else []
    same_words = [embed.description for embed in message.embeds] == [post.body]
    return same_words and [file.description for file in message.attachments] == pictures
