"""Collects what someone gave for review: text as Discord formats it, or files."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.words.text import plain, tidy
from bot.discord_io.outgoing.transport import FAILURES, bounded

MEGABYTE = 2**20  # As Discord counts.
MOST_BYTES = 8 * MEGABYTE
_DOWNLOAD_WITHIN = 60  # Seconds.
_MEDIA = ("image/", "video/", "audio/")
_LONG_PASTE = "message.txt"  # What Discord makes of text that is too long for a message.
_FENCE = "```"
_LANGUAGE = re.compile(r"\A[\w+#.-]{1,20}(?=\r?\n)")
_MARKUP = re.compile(r"^(?:>>>|>) |`|\|\|", re.MULTILINE)  # Quotes, inline code and spoilers.


class GivenFile(NamedTuple):
    name: str  # Empty for pasted text.
    data: bytes


def pasted(text: str) -> GivenFile:
    return GivenFile("", without_markup(text).encode(errors="replace"))


def without_markup(text: str) -> str:
    """Returns what is inside code fences, or else all the text. Each line keeps its number."""
    if _FENCE not in text:
        return _MARKUP.sub("", text)
    parts = text.split(_FENCE)
    if not any(part.strip() for part in parts[1::2]):  # A fence that was closed, and never opened.
        return "".join(parts)
    return "".join(
        _LANGUAGE.sub("", part) if place % 2 else "\n" * part.count("\n") for place, part in enumerate(parts)
    )


def contents_of(message: discord.Message) -> tuple[str, list[discord.Attachment]]:
    """Returns a message's text and files, with those of any that it forwards."""
    parts: list[discord.Message | discord.MessageSnapshot] = [*message.message_snapshots] or [message]
    return "\n".join(part.content for part in parts), [file for part in parts for file in part.attachments]


def is_media(attachment: discord.Attachment) -> bool:
    return (attachment.content_type or "").startswith(_MEDIA)


async def download(attachments: Sequence[discord.Attachment]) -> list[GivenFile]:
    """Fetches files, unless their stated sizes are over the limit."""
    if sum(attachment.size for attachment in attachments) > MOST_BYTES:
        too_large = _("That is over {size} MB, which is the limit. Zip it, or send it in parts.")
        raise Declined(too_large.format(size=MOST_BYTES // MEGABYTE))
    return [await _download(attachment) for attachment in attachments]


async def _download(attachment: discord.Attachment) -> GivenFile:
    try:
        data = await bounded(attachment.read(), _DOWNLOAD_WITHIN)
    except FAILURES:
        failed = _("Discord would not give me {file}. Try again.")
        raise Declined(failed.format(file=plain(tidy(attachment.filename)))) from None
    if attachment.filename == _LONG_PASTE and _FENCE.encode() in data:
        return pasted(data.decode(errors="replace"))
    return GivenFile(attachment.filename, data)
