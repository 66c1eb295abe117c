"""Text files as people save them: UTF-8, UTF-16 or Windows-1252, with any line ending."""

import codecs
from pathlib import Path


class UnreadableFile(Exception):
    """The message names the cause."""


def read_text(path: Path, limit: int) -> str:
    """Refuses a file of more than `limit` bytes without reading it."""
    too_large = UnreadableFile(f"the file is over the limit of {limit >> 20} MB; split it into smaller ones")
    try:
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            data = file.read(limit + 1)  # A pipe has no size.
    except OSError as error:
        raise UnreadableFile(f"cannot read it: {error.strerror}") from None
    if len(data) > limit:
        raise too_large
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise UnreadableFile("this is not a text file; save it as UTF-8")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:  # UTF-16 with no mark to say so.
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252")
