"""A season's last day, as people type it. dateparser guesses where it is in doubt, so it is asked twice."""

import re
from datetime import date, datetime, time, timedelta
from unicodedata import normalize
from zoneinfo import ZoneInfo

from bot.words.language import _, day_and_month, spoken
from bot.words.refusals import Declined

LONGEST_DAY = 40  # In characters.
_MOST_YEARS = 5
_YEAR_FIRST = re.compile(r"\s*\d{4}\D")


def end_of(typed: str, zone: str, now: float) -> float:
    """The midnight that ends that day. Raises `Declined`, with the cause."""
    text, today = normalize("NFKC", typed), datetime.fromtimestamp(now, ZoneInfo(zone))
    orders = ["YMD"] if _YEAR_FIRST.match(text) else ["DMY", "MDY"]
    days = sorted({day for order in orders if (day := _read(text, order, today))})
    if not days or text.strip().isdigit():  # dateparser takes a lone number for a month.
        raise Declined(_("I cannot read that as a day. Write it like `31 March` or `in 12 weeks`."))
    if len(days) > 1:
        either = _("That could be {one} or {other}. Write the month as a word.")
        raise Declined(either.format(one=day_and_month(days[0]), other=day_and_month(days[1])))
    if days[0].year > today.year + _MOST_YEARS:
        too_far = _(
            "That is over {years} years away. Leave out `last_day`, and end the season when you like."
        )
        raise Declined(too_far.format(years=_MOST_YEARS))
    if days[0] < today.date():
        raise Declined(_("That day has passed. Choose today, or a day to come."))
    return datetime.combine(days[0] + timedelta(days=1), time(), today.tzinfo).timestamp()


def _read(text: str, order: str, today: datetime) -> date | None:
    import dateparser  # It is large, and most bots never need it.

    read = dateparser.parse(
        text,
        languages=list(dict.fromkeys([spoken()[:2], "en"])),
        settings={
            "RELATIVE_BASE": datetime.combine(today.date(), time()),
            "PREFER_DATES_FROM": "future",
            "PREFER_DAY_OF_MONTH": "last",
            "REQUIRE_PARTS": ["month"],
            "DATE_ORDER": order,
        },
    )
    return read.date() if read else None
