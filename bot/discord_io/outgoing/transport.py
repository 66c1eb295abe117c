"""Provides the routes by which the bot speaks for itself, paced to stay under Discord's global limit.

Routes that use an interaction's token are exempt from that limit, and do not come through here.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2s
from http import HTTPStatus
from typing import Any, Final, TypeVar

import aiohttp
import discord

from bot.discord_io.outgoing.allowance import Allowance
from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.posts import Post

log = logging.getLogger(__name__)

T = TypeVar("T")

# discord.py does not retry a 503 or a reset connection, so either can reach us.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE = 10003, 10007, 10008
ALREADY_ACKNOWLEDGED, THREAD_ARCHIVED = 40060, 50083
_UPLOAD_REFUSED = 400001, 40005  # Limited in this server, and too large.
_HAS_A_THREAD = 160004
_ANNOUNCEMENT_THREAD: Final = 10
_PUBLIC_THREAD: Final = 11
_QUIET_THREAD_MINUTES: Final = 1440  # Until Discord archives it, which is longer than a table may be paused.
TIMEOUT = 10  # Seconds for any one call to Discord, with discord.py's own retries.
TOKEN_LIFE = 14 * 60  # Discord allows 15 minutes.
_LATEST_MESSAGES = 50
_NONCE_BYTES = 12  # Discord takes 25 characters, and a byte is two.


def now() -> float:
    """Returns the Unix time by discord.py's clock, which the simulated Discord can move."""
    return discord.utils.utcnow().timestamp()


def steady() -> float:
    """Returns a time for measuring waits. Unlike `now`, it does not move when the machine's clock is set."""
    return asyncio.get_running_loop().time()


async def bounded(call: Awaitable[T], seconds: float = TIMEOUT) -> T:
    """Awaits a call with a time limit.

    Every call to Discord is made through this. It raises `TimeoutError`, which is one of `FAILURES`.
    """
    async with asyncio.timeout(seconds):
        return await call


async def or_as_text(put: Callable[[Post], Awaitable[T]], post: Post) -> T:
    """Puts the post, or else its words alone where Discord refuses uploads."""
    try:
        return await put(post)
    except discord.HTTPException as error:
        if not refuses_uploads(error):
            raise
        log.info("An upload was refused (%s), so only the words are sent", describe(error))
        return await put(post.without_uploads())


def refuses_uploads(error: BaseException) -> bool:
    return error_code(error) in _UPLOAD_REFUSED


def is_refusal(error: BaseException) -> bool:
    """Returns whether Discord refused, rather than failing or rate-limiting the bot."""
    status = error.status if isinstance(error, discord.HTTPException) else 0
    our_fault = HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR
    return our_fault and status != HTTPStatus.TOO_MANY_REQUESTS


def limited_for(error: BaseException) -> float:
    """Returns the seconds until a spent rate limit resets, or 0 for any other failure."""
    return error.retry_after if isinstance(error, discord.RateLimited) else 0


def error_code(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def describe(error: BaseException) -> str:
    """Describes an error for the log.

    A network error's own text can hold a URL, and so an interaction's token.
    """
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


@dataclass(frozen=True, slots=True)
class Posted:
    """Describes one of the bot's own messages, as Discord has it."""

    id: int
    presses: tuple[Press, ...]  # Of its buttons.

    def has(self, mark: Press, *, since: int) -> bool:
        """Returns whether the message has this button.

        A button from before the era `since` belongs to play that has been lost.
        """
        return any(press == mark and press.era >= since for press in self.presses)

    @staticmethod
    def read(message: Any) -> "Posted":
        buttons = (button for row in message.get("components", ()) for button in row.get("components", ()))
        presses = (Press.parse(button.get("custom_id") or "") for button in buttons)
        return Posted(int(message["id"]), tuple(filter(None, presses)))


class Transport:
    def __init__(self, client: discord.Client, rate: float) -> None:
        self._client, self._allowance = client, Allowance(rate)

    async def send(
        self,
        channel_id: int,
        post: Post,
        *,
        once: object = None,
        ping: int | Collection[int] | discord.AllowedMentions | None = None,
    ) -> discord.Message:
        """Posts a message.

        For a few minutes, Discord answers a repeat of `once` with the message that it already has.
        """
        extras = post.to_send()
        if once is not None:
            extras["nonce"] = blake2s(repr((channel_id, once)).encode(), digest_size=_NONCE_BYTES).hexdigest()
        if isinstance(ping, discord.AllowedMentions):
            extras["allowed_mentions"] = ping
        elif ping is not None:
            people = [ping] if isinstance(ping, int) else ping
            extras["allowed_mentions"] = discord.AllowedMentions(users=list(map(discord.Object, people)))
        return await self._request(self._client.get_partial_messageable(channel_id).send(**extras))

    async def edit(self, channel_id: int, message_id: int, post: Post) -> discord.Message:
        return await self._request(self._message(channel_id, message_id).edit(**post.to_edit()))

    async def delete(self, channel_id: int, message_id: int) -> None:
        try:
            await self._request(self._message(channel_id, message_id).delete())
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise

    async def find(self, channel_id: int, mark: Press, *, since: int) -> list[int]:
        """Returns the ids of the bot's latest messages in a channel that have this button.

        See `Posted.has`.
        """
        try:
            return [
                m.id async for m in self.history(channel_id, _LATEST_MESSAGES) if m.has(mark, since=since)
            ]
        except discord.Forbidden:
            return []

    async def history(self, channel_id: int, most: int, back_to: int | None = None) -> AsyncIterator[Posted]:
        """Yields the bot's own among the `most` latest messages, newest first, and none older than
        `back_to`.
        """
        before, me = None, self._client.user
        for _ in range(0, most, _LATEST_MESSAGES):
            batch = await self._request(self._client.http.logs_from(channel_id, _LATEST_MESSAGES, before))
            for message in batch:
                if (before := int(message["id"])) < (back_to or 0):
                    return
                if me and int(message["author"]["id"]) == me.id:
                    yield Posted.read(message)
            if len(batch) < _LATEST_MESSAGES:
                return

    async def posted(self, channel_id: int, message_id: int) -> Posted | None:
        """Fetches one of the bot's messages, or returns None if it has been deleted."""
        try:
            return Posted.read(await self._request(self._client.http.get_message(channel_id, message_id)))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return None

    async def open_dm(self, user_id: int) -> int:
        return (await self._request(self._client.create_dm(discord.Object(user_id)))).id

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> None:
        """Opens a thread on a message. The thread has that message's id."""
        start = self._client.http.start_thread_with_message
        try:
            await self._request(
                start(channel_id, message_id, name=name, auto_archive_duration=_QUIET_THREAD_MINUTES)
            )
        except discord.HTTPException as error:
            if error.code != _HAS_A_THREAD:  # Or an earlier try arrived, and its answer was lost.
                raise

    async def open_bare_thread(self, channel_id: int, name: str) -> int:
        """Opens a thread with no starting message, since a channel takes only five messages in five
        seconds.
        """
        # Just after start-up, no channel is known yet.
        channel = self._client.get_channel(channel_id) or await self._request(
            self._client.fetch_channel(channel_id)
        )
        announces = isinstance(channel, discord.TextChannel) and channel.is_news()
        made = self._client.http.start_thread_without_message(
            channel_id,
            name=name,
            auto_archive_duration=_QUIET_THREAD_MINUTES,
            type=_ANNOUNCEMENT_THREAD if announces else _PUBLIC_THREAD,
        )
        return int((await self._request(made))["id"])

    def own_threads(self, channel_id: int, name: str) -> list[int]:
        """Returns the open threads of this name that the bot opened."""
        channel, me = self._client.get_channel(channel_id), self._client.user
        threads = channel.threads if isinstance(channel, discord.TextChannel) and me else []
        named = (
            thread for thread in threads if thread.name == name and not (thread.archived or thread.locked)
        )
        return [thread.id for thread in named if me and thread.owner_id == me.id]

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        await self._request(self._client.http.add_user_to_thread(thread_id, user_id))

    async def archive(self, thread_id: int) -> None:
        await self._request(self._client.http.edit_channel(thread_id, archived=True))

    async def add_event(
        self, guild_id: int, name: str, description: str, place: str, span: tuple[float, float]
    ) -> int:
        """Gives its id. This route has no nonce, so it first looks for the event of an earlier try."""
        start, end = (datetime.fromtimestamp(round(moment), UTC) for moment in span)
        for event in await self._request(self._client.http.get_scheduled_events(guild_id, False)):
            alike = (event["name"], event.get("description")) == (name, description)
            if alike and datetime.fromisoformat(event["scheduled_start_time"]) == start:
                return int(event["id"])
        create = self._client.http.create_guild_scheduled_event(
            guild_id,
            name=name,
            description=description,
            entity_type=discord.EntityType.external.value,
            entity_metadata={"location": place},
            privacy_level=discord.PrivacyLevel.guild_only.value,
            scheduled_start_time=start.isoformat(),
            scheduled_end_time=end.isoformat(),
        )
        return int((await self._request(create))["id"])

    async def edit_event(self, guild_id: int, event_id: int, name: str, span: tuple[float, float]) -> None:
        start, end = (datetime.fromtimestamp(round(moment), UTC).isoformat() for moment in span)
        edit = self._client.http.edit_scheduled_event(
            guild_id, event_id, name=name, scheduled_start_time=start, scheduled_end_time=end
        )
        await self._request(edit)

    async def delete_event(self, guild_id: int, event_id: int) -> None:
        await self._request(self._client.http.delete_scheduled_event(guild_id, event_id))

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        try:
            await self._request(self._client.http.get_member(guild_id, user_id))
        except discord.NotFound as error:
            return error.code == UNKNOWN_MEMBER
        return False

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _request(self, call: Coroutine[Any, Any, T]) -> T:
        with closing(call):  # It may be cancelled before it has begun.
            async with self._allowance.slot():
                return await bounded(call)
