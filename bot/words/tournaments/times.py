"""A starting time, as people type it.

dateparser does the reading, and guesses wherever it is in doubt. So this asks it in more than one way, and
refuses what could be meant in two. It is imported late, since it takes 20 MB that most bots never need.
"""

import re
import unicodedata
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.words.language import _, day_and_month
from bot.words.refusals import Declined
from bot.words.text import date_and_time
from bot.words.tournaments.local_times import in_english

LONGEST_TIME = 80  # In characters.
FURTHEST_DAYS = 180

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_WEEKDAYS = "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|(?:s|nes|rs|ur)?days?)?\b\.?")
_MONTH = re.compile(r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")
_DATE = rf"{_MONTH.pattern}|\d[/-]\d|\d\.\d\d?[., ]"
_RESPELLINGS = {
    r"\b(tmrw?|tomm?orr?ow)\b": "tomorrow",
    r"\bhalf an hour\b": "30 minutes",
    r"\ban hour and a half\b": "90 minutes",
    r"\bthis (?=afternoon|evening)": "today ",
    r"\btonight\b": "today evening",
    r"\b(this|coming|every|each|weekly|on|from now|in the|o'?clock|sharp)\b": "",
    r"(?<=\d) ?([ap])\b(?!\.m)": r"\1m",
    r"(?<![\d:./-])(1[0-2]|[1-9])([0-5]\d) ?(?=[ap]\.?m\b)": r"\1:\2",
    r"^in (\d+) ?(?:h|hrs?|hours?|:) ?(\d\d)$": r"in \1 hours \2 minutes",
    r"^(1[3-9]|2[0-3]) ?h$": r"\1:00",
    # Beside a date, dateparser would take "20h" for 20 hours from now, and drop the date.
    rf"^(?=.*(?:{_DATE}))(.*?)\b(\d\d?)h(\d\d)(?: ?min|m)?\b": r"\1\2:\3",
    rf"^(?=.*(?:{_DATE}))(.*?)(?<![:.])\b(\d\d?) ?h\b": r"\1\2:00",
    r"(day|tomorrow|morning|evening|night|\bat) (\d\d?) ?h?(?=$| (?:today|morning|afternoon|evening))": (
        r"\1 \2:00"
    ),
    r"(day|tomorrow) (?:at )?([01]\d|2[0-3])([0-5]\d)$": r"\1 \2:\3",
}
_LATE_IN_THE_DAY = re.compile(r"\b(?:afternoon|evening|(?:at )?night)\b")
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>|(\d{10})(?:\d{3})?")
_AMOUNT_OF_TIME = r"(?:\d+(?:\.\d+)?|[a-z]+\b) ?(?:h|hrs?|hours?|m|mins?|minutes?)"
_SPAN = re.compile(rf"(?:in )?(?:\d+ ?days?,? )?{_AMOUNT_OF_TIME}(?:,? ?(?:and )?{_AMOUNT_OF_TIME})?")
_YEAR_FIRST = re.compile(r"\b\d{4}[-/.]\d")
_HALF_OF_DAY = re.compile(r"\d ?[ap]\.?m\b|morning")
_EARLY_HOUR = re.compile(r"(?<![\d.:/+-])([1-9]|1[01])[:.]\d\d(?![.\d])")
_HOURS_THAT_SOUND_LATE = range(1, 10)  # Nobody on the 24-hour clock can write 10:00 more plainly.
_CLOCK_AND_ZONE = re.compile(r"(?:at )?[\d:.h]+ ?(?:[ap]\.?m\.?)? ?[a-z]*(?: ?[+-][\d: ]+)?")
_EVERY_WEEK = re.compile(r"\b(?:every|each|weekly|(?:mon|tues|wednes|thurs|fri|satur|sun)days)\b", re.I)
_AFTER_MIDNIGHT = re.compile(r"\d ?a\.?m|(?:night|evening).*\b(?:12|0?0)[:.]\d\d(?! ?p)")
_RANGE = re.compile(r"[-–] ?\d\d?(?:[:.]\d\d)? ?[ap]m")  # dateparser reads `8-10pm` as a date.
_OFFSET = re.compile(r"\butc\b|[+-] ?\d\d?(:?\d\d)?$|\dz$")


class Start(NamedTuple):
    moment: float
    by_local_clock: bool = False  # Whether the server's time zone decided it.
    every_week: bool = False  # As in "every Friday 20:00".


def read_start(typed: str, zone: str, now: float) -> Start:
    """Raises `Declined`, with the cause, unless it names one moment in the near future."""
    if len(typed) > LONGEST_TIME:
        raise Declined(_("A starting time may have at most {most} characters.").format(most=LONGEST_TIME))
    # The odd microsecond is for dateparser, which overlooks a typed time that equals the present one.
    text, today = (
        _respelt(in_english(typed)),
        datetime.fromtimestamp(now, ZoneInfo(zone)).replace(microsecond=1),
    )
    if text == "now":
        raise Declined(_("People need time to register. Leave `starts` out, and use `/tournament start`."))
    if stamp := _TIMESTAMP.fullmatch(text):
        start = Start(int(stamp[1] or stamp[2]))
    elif _SPAN.fullmatch(text):  # Hours pass at the same rate on the night that the clocks change.
        start = Start(now + (_parse(text, today)[0] - today.replace(tzinfo=None)).total_seconds())
    else:
        start = _on_a_clock(text, today)
    when = date_and_time(start.moment)
    if start.moment <= now:
        raise Declined(_("That is {when}, which has passed. Choose a time to come.").format(when=when))
    if start.moment > now + FURTHEST_DAYS * _DAY.total_seconds():
        too_far = _("That would be {when}, and I plan at most {days} days ahead.")
        raise Declined(too_far.format(when=when, days=FURTHEST_DAYS))
    return start._replace(every_week=bool(_EVERY_WEEK.search(typed) and _WEEKDAY.search(text)))


def _respelt(typed: str) -> str:
    letters = unicodedata.normalize("NFKC", typed).lower().replace("@", " at ").replace("’", "'")
    text = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    text = _WEEKDAY.sub(lambda day: next(name for name in _WEEKDAYS if name.startswith(day[1])), text)
    for pattern, spelling in _RESPELLINGS.items():
        text = re.sub(pattern, spelling, " ".join(text.strip('`"“”!., ').split()))
    if _LATE_IN_THE_DAY.search(text) and _AFTER_MIDNIGHT.search(text):
        raise Declined(_("That is after midnight, so it can mean either day. Name the day that it falls on."))
    if _LATE_IN_THE_DAY.search(text) and not _HALF_OF_DAY.search(text):
        text = _EARLY_HOUR.sub(r"\g<0>pm", text)
    return " ".join(_LATE_IN_THE_DAY.sub("", text).split())


def _on_a_clock(text: str, today: datetime) -> Start:
    _require_clear_hour(text)
    read = _only_reading(text, today)
    if read.tzinfo and _CLOCK_AND_ZONE.fullmatch(text):  # dateparser takes the date from another zone.
        read -= (read - today) // _DAY * _DAY
    moment = _on_its_weekday(text, read.replace(tzinfo=read.tzinfo or today.tzinfo), today)
    if read.tzinfo is None:
        _require_once_only(moment)
    elif not _OFFSET.search(text) and moment.utcoffset() != moment.astimezone(today.tzinfo).utcoffset():
        raise Declined(
            _(
                "That abbreviation is not this server's time on that day, and many stand for several zones. "
                "Leave it out to mean {zone}, or write an offset, as in `20:00 UTC-5`."
            ).format(zone=today.tzinfo)
        )
    return Start(moment.timestamp(), by_local_clock=read.tzinfo is None)


def _only_reading(text: str, today: datetime) -> datetime:
    (read, period), (other, _period) = _parse(text, today), _parse(text, today, month_first=True)
    if period != "time" and not re.fullmatch(r"in \w+ (days?|weeks?)", text):
        raise Declined(
            _("That does not say what time of day. Add one, as in `Friday 20:00` or `Friday 8pm`.")
        )
    if _MONTH.search(text) and _parse(text, today - _DAY)[0].day != read.day:
        raise Declined(_("That does not say which day of the month. Add one, as in `3 April 20:00`."))
    likely = {each for each in (read, other) if 0 <= each.year - today.year <= 1} or {read}
    if named := _WEEKDAY.search(text):
        likely = {each for each in likely if _WEEKDAYS[each.weekday()] == named[0]} or likely
    if len(likely) > 1:
        raise _two_days(*likely)
    return likely.pop()


def _parse(text: str, today: datetime, *, month_first: bool = False) -> tuple[datetime, str]:
    """Also gives the finest part that was typed, such as "day" or "time"."""
    from dateparser.date import DateDataParser

    settings = {
        "RELATIVE_BASE": today.replace(tzinfo=None),
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
        "DATE_ORDER": "YMD" if _YEAR_FIRST.search(text) else "MDY" if month_first else "DMY",
    }
    found = DateDataParser(languages=["en"], settings=settings).get_date_data(text)
    if found.date_obj is None or _RANGE.search(text):
        raise Declined(
            _(
                "I cannot read that as a time. Write it like `Friday 20:00`, `3 April 8pm` or `in 2 hours`, "
                "or paste a Discord timestamp."
            )
        )
    return found.date_obj, found.period


def _require_clear_hour(text: str) -> None:
    if re.search(r"midnight|\b12(:00)? ?a\.?m", text):
        raise Declined(_("Midnight can begin a day or end it. Write `23:59`, or the next day's `00:00`."))
    early = _EARLY_HOUR.search(text)
    if early and (hour := int(early[1])) in _HOURS_THAT_SOUND_LATE and not _HALF_OF_DAY.search(text):
        unclear = _("{hour} o'clock can be morning or evening. Add `am` or `pm`, or write `{later}:00`.")
        raise Declined(unclear.format(hour=hour, later=hour + 12))


def _on_its_weekday(text: str, moment: datetime, today: datetime) -> datetime:
    """dateparser passes over today's own weekday, and over one that disagrees with the date."""
    if (named := _WEEKDAY.search(text)) is None:
        return moment
    if _WEEKDAYS[moment.weekday()] != named[0]:
        clash = _("That date is {date}, which is not the day of the week that you wrote.")
        raise Declined(clash.format(date=day_and_month(moment)))
    if "next" in text:
        if moment.isocalendar().week == today.isocalendar().week:
            raise _two_days(moment, moment + _WEEK)
        return moment
    undated = _parse(text, today - _WEEK)[0].date() != moment.date()
    return moment - _WEEK if undated and moment - _WEEK > today else moment


def _require_once_only(moment: datetime) -> None:
    if moment.astimezone(UTC).astimezone(moment.tzinfo) != moment:
        raise Declined(_("The clocks go forward that night and skip that time. Choose another."))
    if moment.replace(fold=1).timestamp() != moment.timestamp():
        raise Declined(_("The clocks go back that night, so that time comes twice. Choose another."))


def _two_days(*days: datetime) -> Declined:
    first, second = map(day_and_month, sorted(days))
    unclear = _("That can mean {first} or {second}. Write the day with the name of its month.")
    return Declined(unclear.format(first=first, second=second))
