"""Keeps the message that shows a game's current page: it edits where it can, and otherwise posts anew.

A click's token is tried first, as it does not count against Discord's global limit. A post by token has no
nonce, so after a lost answer or a crash the channel is searched for the hand's message before another is
sent. When the message must move to the bottom, the old one is deleted first, so that even a crash cannot
leave two.
"""

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlsplit
from zlib import crc32

import discord

from bot.discord_io.outgoing.borrowed import BorrowedTokens
from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import (
    UNKNOWN_MESSAGE,
    Transport,
    or_as_text,
)
from bot.table.buttons import More
from bot.table.rules.pages import Cursor
from bot.table.rules.session import PublicView


class LiveMessage:
    def __init__(self, view: PublicView, transport: Transport, now: Callable[[], float]) -> None:
        self.showing: Post | None = None  # None when this process has not written to it.
        self.unwanted: int | None = None  # Its id, when it is to be replaced by a new message.
        self._game_id, self.channel_id, self._transport = view.id, view.channel_id, transport
        self._era = view.era
        self.tokens = BorrowedTokens(now)
        # Whether the page may be in the channel with no record of it, after a crash or a lost answer.
        self._may_have_posted = view.game.begun
        self._text_only_page: int | None = None  # So that a server that refuses uploads is asked once a hand.
        self._move_when_found = False

    def move_down(self, message_id: int | None) -> None:
        """Marks the live message to be posted again at the bottom.

        Just after start-up it is not yet known which message is the live one.
        """
        self.unwanted, self._move_when_found = message_id, message_id is None

    def start_afresh(self) -> None:
        """Forgets what was being shown, because another message is now the live one."""
        self.showing, self._may_have_posted = None, False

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

    async def give_way(self, post: Post, message_id: int) -> None:
        """Deletes our copy of a page that another process posted first.

        Discord may or may not have made one message of the two.
        """
        if len(await self._copies_of(post)) > 1:
            await self._transport.delete(self.channel_id, message_id)

    async def _copies_of(self, post: Post) -> list[int]:
        mark = _mark_of(post)
        return await self._transport.find(self.channel_id, mark, since=self._era) if mark else []

    async def _put(self, post: Post, cursor: Cursor) -> int:
        message_id, moving, self._move_when_found = cursor.message_id, self._move_when_found, False
        if message_id is None and _mark_of(post):
            if not self._may_have_posted and self.tokens.can_post:
                self._may_have_posted = True
                if sent := await self.tokens.post(post):
                    return sent.id
            if self._may_have_posted:
                message_id = min(await self._copies_of(post), default=None)
        if moving:
            self.unwanted = message_id
        if message_id is not None and message_id != self.unwanted:
            edited = await self._edit(message_id, post)
            if edited and not edited.flags.suppress_embeds:
                return message_id
            if edited:  # A moderator has removed its embed, and an ordinary edit leaves it hidden.
                self.unwanted = message_id
        if message_id is not None and message_id == self.unwanted:
            # The old one goes first, so that even a crash cannot leave two.
            await self._transport.delete(self.channel_id, message_id)
        post = _with_named_picture(post)
        sent = await self._transport.send(
            self.channel_id, post, once=(self._game_id, self._era, cursor.page, message_id)
        )
        if not _holds(sent, post):
            # Discord answered with the message of an earlier attempt.
            await self._edit(sent.id, post)
        return sent.id

    async def _edit(self, message_id: int, post: Post) -> discord.Message | None:
        """Edits the message. Returns None when it has been deleted.

        The picture goes every time: an edit that was given up on may have landed since, with an older one.
        """
        if edited := await self.tokens.edit(message_id, post):
            return edited
        try:
            return await self._transport.edit(self.channel_id, message_id, post)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return None


def _mark_of(post: Post) -> Press | None:
    """Returns what a hand's message can be found by, at any point in the hand. Other pages have nothing."""
    return next((b.press for row in post.rows for b in row if isinstance(b.press, More)), None)


def _with_named_picture(post: Post) -> Post:
    """Names the post's picture.

    The name is made from the bytes, since Discord gives back only the address of an embed's picture.
    """
    if (picture := post.picture) is None:
        return post
    return replace(post, picture=replace(picture, name=f"{crc32(picture.data):08x}-{picture.name}"))


def _holds(message: discord.Message, post: Post) -> bool:
    shown = [
        (embed.description or "", urlsplit(embed.image.url or "").path.rpartition("/")[2])
        for embed in message.embeds
    ]
    return shown == [(post.body.strip(), post.picture.name if post.picture else "")]
