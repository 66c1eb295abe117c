"""Says where a recorded hand is from, and whose it is."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Origin:
    site: str = ""  # PHH's `venue`. Like `number`, it may be the file's own text.
    number: str = ""  # The site's number for the hand.
    time: dt.datetime | None = None  # As the file gives it, with no zone.
    line: int = 1  # Where the hand starts in its file.
    owner: int | None = None  # The seat of the player whose file it is, if that is known.


def origin_of(fields: Mapping[str, Any], line: int, owner: int | None = None) -> Origin:
    """Reads the fields that decide nothing, so a faulty one is only left out."""
    site, number = fields.get("venue"), fields.get("hand")
    short = isinstance(number, str) or (isinstance(number, int) and number.bit_length() < 256)
    return Origin(
        site if isinstance(site, str) else "", str(number) if short else "", _time(fields), line, owner
    )


def time_fields(time: dt.datetime | None) -> dict[str, Any]:
    if time is None:
        return {}
    return {"year": time.year, "month": time.month, "day": time.day, "time": time.time()}


def _time(fields: Mapping[str, Any]) -> dt.datetime | None:
    try:
        day = dt.date(fields["year"], fields["month"], fields["day"])
        return dt.datetime.combine(day, fields.get("time", dt.time()))
    except (KeyError, TypeError, ValueError, OverflowError):
        return None


def in_time(time: dt.datetime | None) -> dt.datetime:
    """Returns a key that puts the oldest first, and those with no time before them."""
    return time or dt.datetime.min  # noqa: DTZ901 - No time here has a zone.
