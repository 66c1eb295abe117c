"""Turns a file of hands, or a zip of such files, into text."""

import io
import zlib
from enum import Enum, auto
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bot.common.text_files import UnreadableFile, decode
from engine.history.reading import HandFile

MOST_FILES = 10_000  # In one zip.

_ZIP = (b"PK\3\4", b"PK\5\6")  # The second is an empty one.
_DAMAGED = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)
_LITTER = {"__macosx", "thumbs.db", "desktop.ini"}


class Trouble(Enum):
    NOT_TEXT = auto()
    BROKEN_ZIP = auto()  # Or locked with a password, or packed in an unusual way.
    TOO_LARGE = auto()  # Once unzipped, in bytes or in files.


class Unopened(NamedTuple):
    name: str
    trouble: Trouble


def unpack(name: str, data: bytes, limit: int) -> list[HandFile | Unopened]:
    """Returns the file, or each one in a zip.

    A zip that holds over `limit` bytes is refused whole, before any of it is unzipped.
    """
    if not data.startswith(_ZIP):
        return [_text(name, data) if len(data) <= limit else Unopened(name, Trouble.TOO_LARGE)]
    try:
        archive = ZipFile(io.BytesIO(data))
    except _DAMAGED:
        return [Unopened(name, Trouble.BROKEN_ZIP)]
    with archive:
        members = archive.infolist()
        if len(members) > MOST_FILES or sum(member.file_size for member in members) > limit:
            return [Unopened(name, Trouble.TOO_LARGE)]
        wanted = [
            each for each in members if not each.filename.endswith("/") and not is_litter(each.filename)
        ]
        wanted.sort(key=lambda member: member.filename)
        return [_member(f"{name}/{each.filename}", archive, each) for each in wanted] or [HandFile(name, "")]


def is_litter(path: str) -> bool:
    """Returns whether this is one of the hidden files that a system leaves in a folder."""
    parts = PurePosixPath(path).parts
    return any((part.startswith(".") and part != "..") or part.lower() in _LITTER for part in parts)


def _member(name: str, archive: ZipFile, member: ZipInfo) -> HandFile | Unopened:
    # `zipfile` puts no bound on what the other methods give for one read.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return Unopened(name, Trouble.BROKEN_ZIP)
    try:
        with archive.open(member) as file:
            return _text(name, file.read(member.file_size + 1))  # The stated size may be a lie.
    except _DAMAGED:
        return Unopened(name, Trouble.BROKEN_ZIP)


def _text(name: str, data: bytes) -> HandFile | Unopened:
    try:
        return HandFile(name, decode(data))
    except UnreadableFile:
        return Unopened(name, Trouble.NOT_TEXT)
