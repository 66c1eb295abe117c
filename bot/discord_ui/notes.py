"""Private messages in a channel that nobody asked for, sent on a person's latest click.

A person has at most one note of each kind in a channel, so they never pile up. Tokens are kept in
memory only: after a restart, notes go on from each person's next click.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.discord_ui.posts import Post
from bot.discord_ui.private import whisper
from bot.discord_ui.transport import FAILURES, TOKEN_LIFE, describe

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Token:
    interaction: discord.Interaction
    expires: float


@dataclass(slots=True)
class _Reader:
    token: _Token
    notes: dict[str, tuple[_Token, discord.Message]] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Notes:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._readers: dict[tuple[int, int], _Reader] = {}  # By channel and person, oldest click first.

    def clicked(self, interaction: discord.Interaction) -> None:
        if not interaction.extras.get("acknowledged"):
            return
        key, token = (
            (interaction.channel_id or 0, interaction.user.id),
            _Token(interaction, self._now() + TOKEN_LIFE),
        )
        reader = self._readers.pop(key, None) or _Reader(token)
        reader.token = token
        self._readers[key] = reader
        while not self._lives(self._readers[oldest := next(iter(self._readers))].token):
            del self._readers[oldest]

    def reachable(self, channel_id: int, user_id: int) -> bool:
        reader = self._readers.get((channel_id, user_id))
        return reader is not None and self._lives(reader.token)

    async def send(self, channel_id: int, user_id: int, kind: str, post: Post) -> bool:
        """Put a new note at the bottom of the channel, in place of the last of its kind."""
        if not self.reachable(channel_id, user_id):
            return False
        reader = self._readers[channel_id, user_id]
        async with reader.lock:
            token = reader.token
            try:
                sent = await whisper(user_id, token.interaction, post)
            except FAILURES as error:
                log.info("A private note in channel %s was not sent (%s)", channel_id, describe(error))
                if isinstance(error, discord.HTTPException) and error.status in (401, 404):
                    reader.token = _Token(token.interaction, 0) if reader.token is token else reader.token
                return False
            assert sent is not None
            await self._delete(reader, kind)
            reader.notes[kind] = token, sent
            return True

    async def edit(self, channel_id: int, user_id: int, kind: str, post: Post) -> bool:
        """False when there is no note to change, as when its token has expired."""
        if reader := self._readers.get((channel_id, user_id)):
            async with reader.lock:
                if (note := reader.notes.get(kind)) and self._lives(note[0]):
                    with suppress(*FAILURES):
                        await whisper(user_id, note[0].interaction, post, over=note[1])
                        return True
        return False

    async def remove(self, channel_id: int, user_id: int, kind: str) -> None:
        if reader := self._readers.get((channel_id, user_id)):
            async with reader.lock:
                await self._delete(reader, kind)

    async def _delete(self, reader: _Reader, kind: str) -> None:
        if (note := reader.notes.pop(kind, None)) and self._lives(note[0]):
            with suppress(*FAILURES):
                await note[0].interaction.followup.delete_message(note[1].id)

    def _lives(self, token: _Token) -> bool:
        return self._now() < token.expires
