"""Everything private is sent by `whisper` or `whisper_anew`.

The first follow-up to a public "thinking" answer replaces that answer and ignores the ephemeral
flag, so it would show hole cards to the whole channel. A token is therefore used only if
`acknowledge` gave its first answer, which is never of that kind.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.common.retries import retry
from bot.common.settings.people import People
from bot.common.storage.errors import StorageError
from bot.common.words.language import _, speaking, spoken
from bot.discord_io.outgoing.buttons import Button, Press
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


class StopDms(Press, custom_id="0:0:stop-dms:0"):
    """Turns a person's DMs off."""


class WouldLeak(Exception):
    """A private message was about to go where someone else could read it. This is always a bug."""


@dataclass(frozen=True, slots=True)
class Inbox:
    transport: Transport
    user_id: int
    channel_id: int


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
    """Sends direct messages. One that cannot be sent holds nothing up."""

    def __init__(self, transport: Transport, people: People, now: Callable[[], float]) -> None:
        self._transport, self._people, self._now = transport, people, now

    async def send(self, user_id: int, post: Wording, *, once: object = None, silent: bool = False) -> None:
        """Sends a direct message, with a button that stops such messages."""

        async def send() -> None:
            try:
                await self._send(user_id, post, once, silent)
            except (*FAILURES, StorageError) as error:
                level = logging.WARNING if is_refusal(error) else logging.INFO
                log.log(level, "A DM was not sent (%s)", describe(error))
                raise

        with suppress(*FAILURES, StorageError):
            await retry(send, [TOO_FAST_RETRY], when=lambda error: error_code(error) == _OPENED_TOO_FAST)

    async def _send(self, user_id: int, wording: Wording, once: object, silent: bool) -> None:
        preferences = await self._people.get(user_id)
        if not preferences.dms or preferences.dms_closed_until > self._now():
            return
        with speaking(own_language(preferences)):
            post, stop = worded(wording, spoken()), Button(_("Stop these DMs"), StopDms())
        post = replace(post, rows=[*post.rows, [stop]], silent=silent)
        try:
            if (channel_id := preferences.dm_channel_id) is None:
                channel_id = await self._transport.open_dm(user_id)
                await self._people.change(user_id, dm_channel_id=channel_id)
            await whisper(user_id, Inbox(self._transport, user_id, channel_id), post, once=once)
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
