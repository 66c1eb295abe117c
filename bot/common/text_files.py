"""Reads text files as people save them: UTF-8, UTF-16 or Windows-1252, with any line ending."""

from pathlib import Path

import chardet

MEGABYTE = 1 << 20

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
NOT_TEXT = "this is not a text file; save it as UTF-8"


class UnreadableFile(Exception):
    """A file cannot be read as text. The message names the cause."""


def read_text(path: Path, limit: int) -> str:
    """Refuses a file of more than `limit` bytes without reading it."""
    return decode(read_bytes(path, limit))


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise UnreadableFile(NOT_TEXT)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise UnreadableFile(NOT_TEXT) from None
    if "\0" in text:
        raise UnreadableFile(NOT_TEXT)
    # Files that were joined together keep their byte-order marks, and DOS's `copy` ends them with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_bytes(path: Path, limit: int) -> bytes:
    too_large = UnreadableFile(
        f"the file is over the limit of {limit // MEGABYTE} MB; split it into smaller ones"
    )
    try:
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            data = file.read(limit + 1)  # A pipe has no size.
    except OSError as error:
        raise UnreadableFile(f"cannot read it: {error.strerror}") from None
    if len(data) > limit:
        raise too_large
    return data
