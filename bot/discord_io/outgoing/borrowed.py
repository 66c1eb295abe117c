"""Posts and edits a table with its players' click tokens, which do not count against the global limit."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import FAILURES, TOKEN_LIFE, bounded, refuses_uploads

BORROWED_TIMEOUT = 3  # Seconds. The token may be busy with its own person's messages.


@dataclass(frozen=True, slots=True)
class _Editor:
    message_id: int
    edit: Callable[..., Awaitable[discord.Message]]
    expires: float


class BorrowedTokens:
    """Posts and edits with the tokens of recent clicks.

    Each method gives None when the bot must use its own route instead.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._poster: discord.Interaction | None = None
        self._poster_expires = 0.0
        self._editor: _Editor | None = None

    def lend(self, click: discord.Interaction, live_message: int | None) -> None:
        """Keeps a click's token for later use.

        A token can edit only the message that was clicked, and those that it has posted.
        """
        if click.message:
            expires = self._now() + TOKEN_LIFE
            self._poster, self._poster_expires = click if _bot_may_post(click) else None, expires
            if click.message.id == live_message:
                self._editor = _Editor(click.message.id, click.edit_original_response, expires)

    @property
    def can_post(self) -> bool:
        return self._poster is not None and self._now() < self._poster_expires

    async def post(self, post: Post) -> discord.Message | None:
        """Posts with a click's token.

        There is no nonce on this route, so a post that fails may have arrived all the same.
        """
        click, expires = self._poster, self._poster_expires
        if click is None:
            return None
        sent = await _trying(click.followup.send(**post.to_send(), wait=True))
        if sent:
            self._editor = _Editor(sent.id, partial(click.followup.edit_message, sent.id), expires)
        elif self._poster is click:
            self._poster = None
        return sent

    async def edit(self, message_id: int, post: Post) -> discord.Message | None:
        editor = self._editor
        if editor is None or editor.message_id != message_id or self._now() >= editor.expires:
            return None
        edited = await _trying(editor.edit(**post.to_edit()))
        if edited is None and self._editor is editor:
            self._editor = None
        return edited


async def _trying(call: Awaitable[discord.Message]) -> discord.Message | None:
    try:
        return await bounded(call, BORROWED_TIMEOUT)
    except FAILURES as error:
        if refuses_uploads(error):
            raise
        return None


def _bot_may_post(click: discord.Interaction) -> bool:
    """Returns whether the bot itself may post in the click's channel.

    A token can post where the bot may not, which would go round a moderator.
    """
    granted, in_thread = click.app_permissions, isinstance(click.channel, discord.Thread)
    may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    return may_send and granted.embed_links and granted.attach_files and granted.read_message_history
