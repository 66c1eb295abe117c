"""Keeps one of the bot's messages current: a table, a thread's card or a tournament's card.

It edits where it can, and otherwise posts anew. A click's token is tried first, as it does not count against
Discord's global limit. A post by token has no nonce, and a nonce lasts only minutes, so after a lost answer
or a crash the channel is searched for the message before another is sent. When the message must move to the
bottom, the old one is deleted first, so that even a crash cannot leave two.

Its owner saves the message's id, and decides when to write, with `Rounds`.
"""

from dataclasses import replace
from urllib.parse import urlsplit
from zlib import crc32

import discord

from bot.discord_io.outgoing.borrowed import BorrowedTokens
from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import UNKNOWN_MESSAGE, Transport, or_as_text, steady

Name = tuple[object, ...]


class LiveMessage:
    def __init__(self, transport: Transport, channel_id: int, era: int, *, may_have_posted: bool) -> None:
        """Pass `may_have_posted` if the message could be in the channel with no record of it."""
        self.showing: Post | None = None  # None when that is not known.
        self.unwanted: int | None = None  # Its id, when it is to be replaced by a new message.
        self.ping: discord.AllowedMentions | None = None  # Whom a new message notifies. An edit never does.
        self.channel_id, self.tokens = channel_id, BorrowedTokens(steady)
        self._transport, self._era, self._may_have_posted = transport, era, may_have_posted
        self._text_only: Name | None = None  # So that a server that refuses uploads is asked once a message.
        self._move_when_found = False

    def move_down(self, message_id: int | None) -> None:
        """Marks the live message to be posted again at the bottom.

        Just after start-up it is not yet known which message is the live one.
        """
        self.unwanted, self._move_when_found = message_id, message_id is None

    def start_afresh(self) -> None:
        """Forgets what was being shown, because another message is now the live one."""
        self.showing, self._may_have_posted = None, False

    def shows(self, post: Post, message_id: int | None) -> bool:
        return message_id not in (None, self.unwanted) and post == self.showing

    async def put(self, post: Post, message_id: int | None, name: Name, mark: Press | None = None) -> int:
        """Shows the post in that message, or else in a new one. Gives the id of the one that holds it.

        Tries with the same `name` make one message. `mark` is a button by which it can be found.
        """

        async def attempt(form: Post) -> int:
            if form is not post:
                self._text_only = name
            return await self._put(form, message_id, name, mark)

        if message_id and self.shows(post, message_id):
            return message_id
        if name == self._text_only:
            return await attempt(post.without_uploads())
        return await or_as_text(attempt, post)

    async def edit(self, post: Post, message_id: int) -> None:
        """Shows the post in a message that no other can replace. If it is deleted, it stays so."""
        self.showing = None
        await self._edit(message_id, post)
        self.showing = post

    async def give_way(self, message_id: int, mark: Press | None) -> None:
        """Deletes our copy of a message that another process posted first.

        Discord may or may not have made one message of the two.
        """
        if len(await self._copies(mark)) > 1:
            await self._transport.delete(self.channel_id, message_id)

    async def _copies(self, mark: Press | None) -> list[int]:
        return await self._transport.find(self.channel_id, mark, since=self._era) if mark else []

    async def _put(self, post: Post, message_id: int | None, name: Name, mark: Press | None) -> int:
        moving, self._move_when_found = self._move_when_found, False
        if message_id and await self._reuse(message_id, post, moving=moving):
            return message_id
        if mark and not (message_id or self._may_have_posted) and self.tokens.can_post:
            self._may_have_posted = True
            if sent := await self.tokens.post(post):
                return sent.id
        if self._may_have_posted and (copies := await self._copies(mark)):
            message_id = min(copies)
            if await self._reuse(message_id, post, moving=moving):
                return message_id
        post = _with_named_picture(post)
        sent = await self._transport.send(self.channel_id, post, once=(*name, message_id), ping=self.ping)
        if not _holds(sent, post):
            # Discord answered with the message of an earlier attempt.
            await self._edit(sent.id, post)
        return sent.id

    async def _reuse(self, message_id: int, post: Post, *, moving: bool) -> bool:
        """Edits a message, or else sees that it is gone. Returns whether it holds the post."""
        if not moving and message_id != self.unwanted:
            if (edited := await self._edit(message_id, post)) is None:
                return False
            # Once a moderator has removed its embed, an ordinary edit leaves that hidden.
            if not edited.flags.suppress_embeds:
                return True
        self.unwanted = message_id
        await self._transport.delete(self.channel_id, message_id)
        return False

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
