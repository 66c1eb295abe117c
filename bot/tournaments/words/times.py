"""Reads a starting time, as people type it.

Its pieces are taken out one by one, and what is left must be a day.
"""

import re
from datetime import UTC, datetime, time, timedelta, timezone
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.common.errors import Declined
from bot.common.words.catalogues import ENGLISH
from bot.common.words.language import N_, _, spoken
from bot.common.words.text import date_and_time
from bot.common.words.typed.days import read_day
from bot.common.words.typed.time_words import COUNT, MONTH_ALONE, WEEKDAYS, in_english, parse
from bot.common.words.typed.zones import read_zone

LONGEST_TIME, FURTHEST_DAYS = 80, 180

_UNREADABLE = N_(
    "I cannot read that as a time. Write it like `Friday 20:00`, `3 April 8pm` or `in 2 hours`, "
    "or paste a Discord timestamp."
)
_AMOUNT = rf"(\d+\.\d+|{COUNT}) ?(days?|h|hrs?|hours?|m|mins?|minutes?)"
_SPAN = re.compile(rf"(in )?({_AMOUNT} ?(and )?){{1,3}}(?<!day)(?<!days)( ago)?")
_PARTS = {"morning": range(12), "afternoon": range(12, 19), "evening": range(16, 24), "night": range(18, 24)}
_HOUR, _MINUTE = r"(\bat |(?<![\w:./-]))(?P<hour>[01]?\d|2[0-3])", r"(?P<minute>[0-5]\d)"
_PIECES = (  # The plainest clocks come first, so that a date's numbers are not taken for one.
    r"\b(?P<every>every)( week)?\b",
    r"(?P<zone>utc|gmt) ?(?P<sign>[+-]) ?(?P<hours>1[0-4]|0?\d)(:?(?P<minutes>[0-5]\d))?\b",
    r"(?<![a-z])(?P<zone>utc\b|[a-z]+/[a-z][a-z_/-]+)",
    rf"{_HOUR}([:.]?{_MINUTE}(:00)?)? ?(?P<half>[ap])m?\b",
    rf"{_HOUR}[:h]{_MINUTE}(:00)?( ?(m|min|minutes|h|hours|o'?clock))?\b",
    rf"{_HOUR}(\.{_MINUTE})? ?(h|hours|o'?clock)\b",
    rf"(?=at |\d\d?\.(00|1[3-9]|[2-5]\d)|(?<=day )\d{{4}}$|(?<=row )\d{{4}}$){_HOUR}(\.?{_MINUTE})?(?!\S)",
    rf"\b(in |at )?(?P<part>{'|'.join(_PARTS)})\b",
    r"\b(?!next|oct|eight|week)(?P<abbreviation>[a-z]{1,4}[tzk])\b",
)


class Start(NamedTuple):
    moment: float
    by_local_clock: bool = False  # Whether the server's time zone decided it.
    every_week: bool = False  # As in "every Friday 20:00".


def read_start(typed: str, zone: str, now: float) -> Start:
    """Reads a start time.

    Raises `Declined`, with the cause, unless it names one moment in the near future.
    """
    if len(typed) > LONGEST_TIME:
        raise Declined(_("A starting time may have at most {most} characters.").format(most=LONGEST_TIME))
    text, today = in_english(typed), datetime.fromtimestamp(now, ZoneInfo(zone))
    if text == "now":
        raise Declined(_("People need time to register. Leave `starts` out, and use `/tournament start`."))
    # A bare "10h" is ten hours in English, and ten o'clock to others.
    is_clock = text[:3] != "in " and (spoken() != ENGLISH or re.fullmatch(r"(1[3-9]|2\d) ?h", text))
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::[a-z])?>|(\d{10})(?:\d{3})?", text):
        start = Start(int(stamp[1] or stamp[2]))
    elif _SPAN.fullmatch(text) and not is_clock:  # Hours pass at one rate, even when the clocks change.
        if not (later := parse(text, today)):
            raise Declined(_(_UNREADABLE))
        start = Start(now + (later - today.replace(tzinfo=None)).total_seconds())
    else:
        start = _on_a_clock(text, today)
    when = date_and_time(start.moment)
    if start.moment <= now:
        raise Declined(_("That is {when}, which has passed. Choose a time to come.").format(when=when))
    if start.moment > now + timedelta(days=FURTHEST_DAYS).total_seconds():
        too_far = _("That would be {when}, and I plan at most {days} days ahead.")
        raise Declined(too_far.format(when=when, days=FURTHEST_DAYS))
    return start


def _on_a_clock(text: str, now: datetime) -> Start:
    if re.search(r"midnight|\b12(:00)? ?am?\b", text):
        raise Declined(_("Midnight can begin a day or end it. Write `23:59`, or the next day's `00:00`."))
    said: dict[str, str] = {}
    for pattern in _PIECES:
        if (piece := re.search(pattern, text)) and not said.keys() & piece.groupdict().keys():
            said |= {name: words for name, words in piece.groupdict().items() if words}
            text = " ".join(f"{text[: piece.start()]} {text[piece.end() :]}".split())
    if MONTH_ALONE.fullmatch(text):
        raise Declined(_("That does not say which day of the month. Add one, as in `3 April 20:00`."))
    ahead = timedelta(hours=int(said.get("hours", 0)), minutes=int(said.get("minutes", 0)))
    if "sign" in said:
        now = now.astimezone(timezone(ahead if said["sign"] == "+" else -ahead))
    elif "zone" in said:
        now = now.astimezone(ZoneInfo(read_zone(said["zone"])))
    day = read_day(text or "today", now.date()) if text or said else None
    if day is None or ("every" in said and not any(name in text for name in WEEKDAYS)):
        raise Declined(_(_UNREADABLE))
    if "hour" not in said and (said or not text.startswith("in ")):
        raise Declined(
            _("That does not say what time of day. Add one, as in `Friday 20:00` or `Friday 8pm`.")
        )
    clock = time(_hour(said), int(said.get("minute", 0))) if said else now.time()
    moment = datetime.combine(day, clock, now.tzinfo)
    if moment <= now and text in ("", *WEEKDAYS):
        moment += timedelta(days=7 if text else 1)
    _require_one_meaning(moment, said.get("abbreviation"))
    return Start(moment.timestamp(), not said.keys() & {"zone", "abbreviation"}, "every" in said)


def _hour(said: dict[str, str]) -> int:
    """Returns the hour on the 24-hour clock."""
    hour, half, part = int(said["hour"]), said.get("half"), said.get("part")
    if (
        part in ("evening", "night")
        and half != "p"
        and hour <= 12
        and (half or hour + 12 not in _PARTS[part])
    ):
        raise Declined(_("That is after midnight, so it can mean either day. Name the day that it falls on."))
    if hour < 10 and not (half or part or said["hour"].startswith("0")):
        unclear = _("{hour} o'clock can be morning or evening. Add `am` or `pm`, or write `{later}:00`.")
        raise Declined(unclear.format(hour=hour, later=hour + 12))
    if hour <= 12 and (half or part not in (None, "morning")):
        hour = hour % 12 + (0 if half == "a" else 12)
    if (part and hour not in _PARTS[part]) or (half == "a" and hour > 12):
        raise Declined(_(_UNREADABLE))
    return hour


def _require_one_meaning(moment: datetime, abbreviation: str | None) -> None:
    if moment.astimezone(UTC).astimezone(moment.tzinfo) != moment:
        raise Declined(_("The clocks go forward that night and skip that time. Choose another."))
    if moment.replace(fold=1).timestamp() != moment.timestamp():
        raise Declined(_("The clocks go back that night, so that time comes twice. Choose another."))
    own = (moment.tzname() or "").lower()
    if abbreviation in (None, own, re.sub("^([ecmp])[sd]t$", r"\1t", own)):  # ET is both EST and EDT.
        return
    if not ((noon := parse(f"12:00 {abbreviation}", moment)) and noon.tzinfo):
        raise Declined(_(_UNREADABLE))
    if noon.utcoffset() != moment.utcoffset():
        other = _(
            "That abbreviation is not this server's time on that day, and many stand for several zones. "
            "Leave it out to mean {zone}, or write an offset, as in `20:00 UTC-5`."
        )
        raise Declined(other.format(zone=moment.tzinfo))
