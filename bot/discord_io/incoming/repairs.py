"""Provides what discord.py 2.7 has no setting for: its reconnecting, rate limits and locks, and the
messages and edits that it reads.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Literal, Self

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Ratelimit
from discord.webhook import async_ as webhooks

from bot.discord_io.outgoing.transport import FAILURES, TIMEOUT, describe

log = logging.getLogger(__name__)

# All in seconds.
LONGEST_RECONNECT = 20
ANSWER_WITHIN = 5  # For the gateway to answer a heartbeat.
_SAME_WINDOW = 1  # Two answers that put a reset this close together speak of one window.
_JUST_NOW = 1  # This spaces out our own heartbeats, since a gateway takes only 120 messages a minute.


def install() -> None:
    for module in discord.client, discord.shard:
        vars(module).update(ExponentialBackoff=_ShortBackoff, DiscordWebSocket=Socket)
    vars(webhooks).update(AsyncDeferredLock=_TokenLock)
    vars(discord.http).update(Ratelimit=Bucket)


def hear_only_removed_embeds(client: discord.Client) -> None:
    """Ignores every edit but the removal of embeds.

    Discord echoes each of the bot's own edits, and discord.py would build a whole message from it.
    """
    parsers = client._connection.parsers
    parse = parsers["MESSAGE_UPDATE"]

    def parse_if_removed(edit: dict[str, Any]) -> None:
        if edit.get("flags", 0) & discord.MessageFlags.suppress_embeds.flag:
            parse(edit)

    parsers["MESSAGE_UPDATE"] = parse_if_removed


def ignore_own_messages(client: discord.Client) -> None:
    """Drops Discord's echo of each message that the bot sends, private ones too, before it is built."""
    parsers = client._connection.parsers
    parse = parsers["MESSAGE_CREATE"]

    def parse_if_anothers(message: dict[str, Any]) -> None:
        if (author := message.get("author")) and int(author["id"]) != client._connection.self_id:
            parse(message)

    parsers["MESSAGE_CREATE"] = parse_if_anothers


class Socket(DiscordWebSocket):
    """Adds to the gateway's connection a way to ask whether it still works."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._heard, self._heard_at = asyncio.Event(), 0.0
        self._probe: asyncio.Task[bool] | None = None

    @classmethod
    async def from_client(cls, client: discord.Client, **options: Any) -> Self:
        """Connects afresh if resuming fails, since discord.py would try a dead address for ever."""
        if options.get("resume"):
            try:
                async with asyncio.timeout(TIMEOUT):
                    return await super().from_client(client, **options)
            except (*FAILURES, ReconnectWebSocket) as error:
                log.warning("Cannot resume the gateway (%s); connecting afresh", describe(error))
        initial, shard_id = options.get("initial", False), options.get("shard_id")
        return await super().from_client(client, initial=initial, shard_id=shard_id)

    async def received_message(self, msg: Any, /) -> None:
        self._heard_at = self.loop.time()
        self._heard.set()
        await super().received_message(msg)

    async def answers(self) -> bool:
        """Returns whether the gateway answers.

        Messages arrive in order, so an answer proves that no earlier click is still on its way.
        """
        if self.loop.time() - self._heard_at < _JUST_NOW:
            return True
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._ask())
        return await asyncio.shield(self._probe)

    async def _ask(self) -> bool:
        self._heard.clear()
        with suppress(*FAILURES, discord.ConnectionClosed):
            async with asyncio.timeout(ANSWER_WITHIN):
                if self._keep_alive:
                    await self.send_heartbeat(self._keep_alive.beat())
                    return await self._heard.wait()
        log.warning("The gateway does not answer; reconnecting")
        with suppress(*FAILURES):
            async with asyncio.timeout(_JUST_NOW):
                await self.close()
        return False


class Bucket(Ratelimit):
    """Tracks one route's rate limit.

    A request waits only when the window is spent, and only if that is brief.

    Given a longest wait, discord.py's own refuses any request in a long window, even with some left. And it
    holds back the answer to the request that spends a window, until that window ends.
    """

    def __init__(self, _longest_wait: float | None = None) -> None:
        super().__init__(None)
        self._answered = asyncio.Event()
        self._fewest_left = 0  # By Discord's answers in this window, which can arrive out of order.

    async def acquire(self) -> None:
        self._last_request = self._loop.time()
        while True:
            if self.is_expired():
                self.reset()  # type: ignore[no-untyped-call]
            if self.remaining > 0:
                break
            wait = None if self.expires is None else self.expires - self._loop.time()
            if wait and wait > TIMEOUT and not self.outgoing:
                raise discord.RateLimited(wait)
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._answered.wait()
        self.remaining -= 1
        self.outgoing += 1

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        ended, left = self.expires, int(response.headers["X-Ratelimit-Remaining"])
        super().update(response, use_clock=use_clock)
        same_window = ended and self.expires and self.expires < ended + _SAME_WINDOW
        self._fewest_left = min(left, self._fewest_left) if same_window else left
        self._count()

    async def __aexit__(self, *_error: object) -> None:
        self.outgoing -= 1
        self._count()
        self._answered.set()
        self._answered.clear()

    def _count(self) -> None:
        """Updates how many requests remain.

        Discord may not yet have counted the requests that are on their way.
        """
        self.remaining = (self.limit if self.expires is None else self._fewest_left) - self.outgoing


class GlobalGate(asyncio.Event):
    """Reopens by itself after the global rate limit.

    The call that meets the global limit shuts this, and would leave it shut if it were given up on.
    """

    def __init__(self) -> None:
        super().__init__()
        self.set()

    def clear(self) -> None:
        super().clear()
        asyncio.get_running_loop().call_later(TIMEOUT, self.set)


class _TokenLock(webhooks.AsyncDeferredLock):
    """Replaces the lock on a token's requests. discord.py's own sleeps out a token's limit before it unlocks,
    and never does if it is cancelled.
    """

    async def __aexit__(self, *_error: object) -> None:
        if self.delta:
            asyncio.get_running_loop().call_later(self.delta, self.lock.release)
        else:
            self.lock.release()


class _ShortBackoff(ExponentialBackoff[Literal[False]]):
    """Keeps the waits between reconnections short. discord.py's own waits up to 17 minutes, which would leave
    tables deaf long after an outage.
    """

    def delay(self) -> float:
        return min(super().delay(), LONGEST_RECONNECT)
