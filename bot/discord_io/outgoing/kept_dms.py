"""Finds the DM that the bot keeps current for a person about one topic, such as their cards in a game.

Nothing is stored. The message names its topic in a button, so after a restart it is found in the DM itself.
"""

import asyncio
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.transport import Transport

_MOST_REMEMBERED = 8192
_FURTHEST_BACK = 50  # Messages, which is one request.


class StopDms(Press, custom_id="{topic}:0:stop-dms:0"):
    """Turns a person's DMs off."""

    topic: int = 0  # Of a DM that is kept current.


@dataclass(frozen=True, slots=True)
class Edition:
    """Says which kept DM a post is for, and how new it is."""

    topic: int
    era: int  # A message from before it is about something else.
    number: int  # From 1.


@dataclass(slots=True)
class KeptDm:
    newest: int = 0  # The number of the latest edition, sent or waiting.
    message_id: int | None = None  # None when it is not known.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class KeptDms:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._kept: LRUCache[tuple[int, int, int], KeptDm] = LRUCache(_MOST_REMEMBERED)
        self._last_other: LRUCache[int, int] = LRUCache(_MOST_REMEMBERED)  # By channel.

    def expect(self, user_id: int, edition: Edition) -> KeptDm:
        kept = self._kept.setdefault((user_id, edition.topic, edition.era), KeptDm())
        kept.newest = max(kept.newest, edition.number)
        return kept

    def note_other(self, channel_id: int, message_id: int) -> None:
        """Notes a DM that is not kept current, such as a Hint."""
        self._last_other[channel_id] = max(message_id, self._last_other.get(channel_id, 0))

    def is_buried(self, channel_id: int, message_id: int) -> bool:
        """Returns whether another DM is below it. Kept ones do not count, or two would leapfrog for ever."""
        return self._last_other.get(channel_id, 0) > message_id

    async def find(self, channel_id: int, edition: Edition) -> int | None:
        async for message in self._transport.history(channel_id, _FURTHEST_BACK):
            if message.has(StopDms(edition.topic), since=edition.era):
                return message.id
            if not any(isinstance(press, StopDms) and press.topic for press in message.presses):
                self.note_other(channel_id, message.id)
        return None
