"""Sends private messages in a channel that nobody asked for, using a person's latest click.

A person has at most one note of each kind in a channel, so they never pile up. Tokens are kept in memory
only: after a restart, notes go on from each person's next click.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from http import HTTPStatus

import discord

from bot.common.words.language import spoken
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import is_private, whisper, whisper_anew
from bot.discord_io.outgoing.transport import (
    FAILURES,
    TOKEN_LIFE,
    UNKNOWN_MESSAGE,
    bounded,
    describe,
    error_code,
)
from bot.discord_io.outgoing.wording import Wording, worded

log = logging.getLogger(__name__)

_TOKEN_REFUSED = HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND


@dataclass(slots=True)
class _Token:
    interaction: discord.Interaction
    expires: float


@dataclass(slots=True)
class _Note:
    token: _Token  # Only the one that sent it, or a click on it, can change it.
    message: discord.Message
    says: Post | None  # None when that is in doubt.


@dataclass(slots=True)
class _Reader:
    token: _Token
    language: str
    notes: dict[str, _Note] = field(default_factory=dict)  # By kind.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Notes:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._readers: dict[tuple[int, int], _Reader] = {}  # By channel and person, oldest click first.
        self._in_channel: defaultdict[int, set[int]] = defaultdict(set)

    def clicked(self, interaction: discord.Interaction) -> None:
        if not interaction.extras.get("acknowledged"):
            return
        key, token = (
            (interaction.channel_id or 0, interaction.user.id),
            _Token(interaction, self._now() + TOKEN_LIFE),
        )
        reader = self._readers.pop(key, None) or _Reader(token, spoken())
        reader.token = token
        self._readers[key] = reader
        self._in_channel[key[0]].add(key[1])
        while not self._lives(self._readers[oldest := next(iter(self._readers))].token):
            del self._readers[oldest]
            self._in_channel[oldest[0]].remove(oldest[1])
            if not self._in_channel[oldest[0]]:
                del self._in_channel[oldest[0]]

    def speak_to(self, interaction: discord.Interaction) -> None:
        """Words this person's notes in the language being spoken."""
        if reader := self._readers.get((interaction.channel_id or 0, interaction.user.id)):
            reader.language = spoken()

    def reachable(self, channel_id: int, user_id: int) -> bool:
        reader = self._readers.get((channel_id, user_id))
        return reader is not None and self._lives(reader.token)

    def holders(self, channel_id: int, kind: str) -> list[int]:
        """Returns who has a note of this kind."""
        readers = self._in_channel.get(channel_id, ())
        return [who for who in readers if kind in self._readers[channel_id, who].notes]

    async def send(self, channel_id: int, user_id: int, kind: str, post: Wording) -> bool:
        """Puts a new note at the bottom of the channel, in place of the last of its kind."""
        if reader := self._readers.get((channel_id, user_id)):
            async with reader.lock:
                return await self._send(reader, user_id, kind, worded(post, reader.language))
        return False

    async def keep(self, channel_id: int, user_id: int, kind: str, post: Post, *, below: int) -> bool:
        """Edits a note in place while it is `below` that message, and otherwise sends it anew."""
        if reader := self._readers.get((channel_id, user_id)):
            async with reader.lock:
                note = reader.notes.get(kind)
                if note and note.message.id > below and await self._edit(note, user_id, post):
                    return True
                return await self._send(reader, user_id, kind, post)
        return False

    def adopt(self, click: discord.Interaction, kind: str) -> bool:
        """Makes the private message that was clicked the note of this kind, unless there is another."""
        reader, message = self._readers.get((click.channel_id or 0, click.user.id)), click.message
        if reader is None or message is None or not is_private(message):
            return False
        token = _Token(click, self._now() + TOKEN_LIFE)
        note = reader.notes.setdefault(kind, _Note(token, message, None))
        if note.message.id == message.id:
            note.token, note.message = token, message
        return note.message is message

    async def remove(self, channel_id: int, user_id: int, kind: str) -> None:
        if reader := self._readers.get((channel_id, user_id)):
            async with reader.lock:
                await self._delete(reader.notes.pop(kind, None))

    async def clear(self, channel_id: int) -> None:
        """Removes everyone's notes from a channel."""
        for (at, user_id), reader in list(self._readers.items()):
            for kind in list(reader.notes) if at == channel_id else ():
                await self.remove(channel_id, user_id, kind)

    async def _send(self, reader: _Reader, user_id: int, kind: str, post: Post) -> bool:
        if self._lives(token := reader.token):
            with _trying(token):
                sent = await whisper_anew(user_id, token.interaction, post)
                last, reader.notes[kind] = reader.notes.get(kind), _Note(token, sent, post)
                await self._delete(last)
                return True
        return False

    async def _edit(self, note: _Note, user_id: int, post: Post) -> bool:
        if note.says != post and self._lives(note.token):
            same_picture = note.says is not None and note.says.picture == post.picture
            edit, note.says = replace(post, keeps_attachments=same_picture), None
            with _trying(note.token):
                await whisper(user_id, note.token.interaction, edit, over=note.message)
                note.says = post
        return note.says == post

    async def _delete(self, note: _Note | None) -> None:
        if note and self._lives(note.token):
            click = note.token.interaction
            with _trying(note.token):
                if note.message is click.message:
                    await bounded(click.delete_original_response())
                else:
                    await bounded(click.followup.delete_message(note.message.id))

    def _lives(self, token: _Token) -> bool:
        return self._now() < token.expires


@contextmanager
def _trying(token: _Token) -> Iterator[None]:
    """Retires a token if a call with it fails.

    A token that is refused or hangs is not used again, so that its person's notes never queue up.
    """
    try:
        yield
    except FAILURES as error:
        log.info("A private note in channel %s failed (%s)", token.interaction.channel_id, describe(error))
        refused = isinstance(error, discord.HTTPException) and error.status in _TOKEN_REFUSED
        if isinstance(error, TimeoutError) or (refused and error_code(error) != UNKNOWN_MESSAGE):
            token.expires = 0
