"""Everything private is sent by `whisper` or `whisper_anew`.

The first follow-up to a public "thinking" answer replaces that answer and ignores the ephemeral
flag, so it would show hole cards to the whole channel. A token is therefore used only if
`acknowledge` gave its first answer, which is never of that kind.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.common.retries import retry
from bot.common.settings.people import People
from bot.common.storage.errors import StorageError
from bot.common.words.language import _, speaking, spoken
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.kept_dms import Edition, KeptDm, KeptDms, StopDms
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import (
    FAILURES,
    Transport,
    bounded,
    describe,
    error_code,
    is_refusal,
    or_as_text,
)
from bot.discord_io.outgoing.wording import Wording, own_language, worded

log = logging.getLogger(__name__)

CLOSED_DMS_RETRY = 60 * 60  # Too many refused requests get a bot banned, so closed DMs are remembered.
TOO_FAST_RETRY = 5  # Seconds.
_DMS_CLOSED = 50007, 50278  # By the person, or because they share no server with the bot.
_OPENED_TOO_FAST = 40003


class WouldLeak(Exception):
    """A private message was about to go where someone else could read it. This is always a bug."""


@dataclass(frozen=True, slots=True)
class Inbox:
    transport: Transport
    user_id: int
    channel_id: int
    message_id: int | None = None  # Of a DM to edit.


_Put = Callable[[Inbox, Post], Awaitable[None]]


async def acknowledge(interaction: discord.Interaction) -> None:
    """Gives the first answer: a silent one to a button, and a private "thinking" to a command."""
    # Noted first, since it can arrive and its answer be lost. If it never arrives, the token does nothing.
    interaction.extras.update(acknowledged=True, thinking=interaction.message is None)
    if interaction.message is None:
        await interaction.response.defer(ephemeral=True, thinking=True)
    else:
        await interaction.response.defer()


def is_private(message: discord.Message | None) -> bool:
    return message is not None and message.flags.ephemeral


async def whisper(
    owner: int,
    to: discord.Interaction | Inbox,
    post: Post,
    *,
    over: discord.Message | None = None,
    once: object = None,
) -> discord.Message | None:
    """Shows `post` to `owner` alone: as a new message, or `over` a private one that they already have."""
    _require_owner(owner, to.user_id if isinstance(to, Inbox) else to.user.id)
    if isinstance(to, Inbox):
        if to.message_id:
            return await or_as_text(partial(to.transport.edit, to.channel_id, to.message_id), post)
        return await or_as_text(partial(to.transport.send, to.channel_id, once=once), post)
    if not to.response.is_done() and not to.extras.get("acknowledged"):
        await or_as_text(lambda it: bounded(to.response.send_message(**it.to_send(), ephemeral=True)), post)
        return None
    if over is None:
        return await whisper_anew(owner, to, post)
    _require_safe_token(to)
    if not is_private(over):
        raise WouldLeak("the message to replace is public")
    edit = to.edit_original_response if over is to.message else partial(to.followup.edit_message, over.id)
    return await or_as_text(lambda it: bounded(edit(**it.to_edit())), post)


async def whisper_anew(owner: int, click: discord.Interaction, post: Post) -> discord.Message:
    """Sends a new private message, on a click or command that has been acknowledged."""
    _require_owner(owner, click.user.id)
    _require_safe_token(click)
    if not click.extras["thinking"]:
        return await or_as_text(
            lambda it: bounded(click.followup.send(**it.to_send(), ephemeral=True, wait=True)), post
        )
    # A follow-up would take the place of "thinking" too, but Discord has deprecated that.
    sent = await or_as_text(lambda it: bounded(click.edit_original_response(**it.to_edit())), post)
    click.extras["thinking"] = False
    return sent


def _require_owner(owner: int, recipient: int) -> None:
    if owner != recipient:
        raise WouldLeak("wrong recipient")


def _require_safe_token(interaction: discord.Interaction) -> None:
    if not interaction.extras.get("acknowledged"):
        raise WouldLeak("the first answer may have been public")


class DirectMessages:
    """Sends direct messages, each with a button that stops them. One that cannot be sent holds nothing up."""

    def __init__(self, transport: Transport, people: People, now: Callable[[], float]) -> None:
        self._transport, self._people, self._now = transport, people, now
        self._kept = KeptDms(transport)

    async def send(self, user_id: int, post: Wording, *, silent: bool = False) -> None:
        async def send(inbox: Inbox, worded_post: Post) -> None:
            if sent := await whisper(user_id, inbox, replace(worded_post, silent=silent)):
                self._kept.note_other(inbox.channel_id, sent.id)

        await self._deliver(user_id, post, StopDms(), send)

    async def keep(self, user_id: int, post: Wording, edition: Edition, *, notify: bool) -> None:
        """Edits the person's latest DM on a topic. Only a new message can `notify`, so that sends one."""
        kept = self._kept.expect(user_id, edition)
        async with kept.lock:
            if edition.number == kept.newest:
                put = partial(self._put, kept, edition, notify)
                await self._deliver(user_id, post, StopDms(edition.topic), put)

    async def _put(self, kept: KeptDm, edition: Edition, notify: bool, inbox: Inbox, post: Post) -> None:
        """Edits a kept DM. One that is buried, or cannot be edited, is replaced in silence."""
        last, kept.message_id = None if notify else kept.message_id, None
        with suppress(*FAILURES):
            if not (last or notify) and edition.number > 1:
                last = await self._kept.find(inbox.channel_id, edition)
            if last and not self._kept.is_buried(inbox.channel_id, last):
                await whisper(inbox.user_id, replace(inbox, message_id=last), post)
                kept.message_id = last
                return
        if sent := await whisper(inbox.user_id, inbox, replace(post, silent=not notify), once=edition):
            kept.message_id = sent.id
        if last and last != kept.message_id:
            await self._transport.delete(inbox.channel_id, last)

    async def _deliver(self, user_id: int, post: Wording, stop: StopDms, put: _Put) -> None:
        async def attempt() -> None:
            try:
                await self._attempt(user_id, post, stop, put)
            except (*FAILURES, StorageError) as error:
                level = logging.WARNING if is_refusal(error) else logging.INFO
                log.log(level, "A DM was not sent (%s)", describe(error))
                raise

        with suppress(*FAILURES, StorageError):
            await retry(attempt, [TOO_FAST_RETRY], when=lambda error: error_code(error) == _OPENED_TOO_FAST)

    async def _attempt(self, user_id: int, wording: Wording, stop: StopDms, put: _Put) -> None:
        preferences = await self._people.get(user_id)
        if not preferences.dms or preferences.dms_closed_until > self._now():
            return
        with speaking(own_language(preferences)):
            post, button = worded(wording, spoken()), Button(_("Stop these DMs"), stop)
        post = replace(post, rows=[*post.rows, [button]])
        try:
            if (channel_id := preferences.dm_channel_id) is None:
                channel_id = await self._transport.open_dm(user_id)
                await self._people.change(user_id, dm_channel_id=channel_id)
            await put(Inbox(self._transport, user_id, channel_id), post)
        except discord.NotFound:
            await self._people.change(user_id, dm_channel_id=None)
        except discord.HTTPException as error:
            if error.code not in _DMS_CLOSED:
                raise
            log.info("A person's DMs are closed (%s); next try in an hour", describe(error))
            await self._people.change(user_id, dms_closed_until=self._now() + CLOSED_DMS_RETRY)
        else:
            if preferences.dms_closed_until or preferences.told_dms_closed:
                await self._people.change(user_id, dms_closed_until=0, told_dms_closed=False)
