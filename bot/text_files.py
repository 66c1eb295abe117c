"""Text files as people save them: UTF-8, UTF-16 or Windows-1252, with any line ending."""

from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

MEGABYTE = 1 << 20
# The lowest rank that fits is taken. Left to judge by itself, the library would refuse or misread odd names.
_RANKS = {"utf_8": 0, "utf_16": 1, "utf_32": 1, "cp1252": 2, "utf_16_le": 3, "utf_16_be": 3}


class UnreadableFile(Exception):
    """The message names the cause."""


def read_text(path: Path, limit: int) -> str:
    """Refuses a file of more than `limit` bytes without reading it."""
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
    readings = [r for r in from_bytes(data, cp_isolation=list(_RANKS), threshold=inf) if "\0" not in str(r)]
    if not readings:
        raise UnreadableFile("this is not a text file; save it as UTF-8")
    # UTF-16 read in the wrong byte order is one long line.
    text = str(min(readings, key=lambda reading: (_RANKS[reading.encoding], "\n" not in str(reading))))
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
