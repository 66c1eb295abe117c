"""Reads a day, as people type it."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from bot.common.errors import Declined
from bot.common.words.catalogues import ENGLISH
from bot.common.words.language import _, day_and_month, spoken
from bot.common.words.typed.time_words import COUNT, WEEKDAYS, parse

_WEEKDAY = re.compile(rf"(next )?({'|'.join(WEEKDAYS)})")
_LAYOUTS = "%d/%m/%Y %m/%d/%Y %d/%m/%y %m/%d/%y %Y/%m/%d %d/%B/%Y %B/%d/%Y %d/%b/%Y %b/%d/%Y"


def read_day(text: str, today: date) -> date | None:
    """Reads a day from the output of `in_english`.

    Returns None unless every word is understood, and raises `Declined` if it is unclear.
    """
    named, rest = _WEEKDAY.search(text), _WEEKDAY.sub("", text, count=1).strip()
    if named and not rest:
        ahead = (WEEKDAYS.index(named[2]) - today.weekday()) % 7
        # Until this week's has come, "next Friday" is that one to some people, and the one after to others.
        gaps = {ahead or 7, ahead + 7} if named[1] and today.weekday() + ahead < 7 else {ahead}
        days = sorted(today + timedelta(days=gap) for gap in gaps)
    elif (named and named[1]) or not (days := [day for day in _dates(rest, today) if 1970 < day.year < 9999]):
        return None
    if not (agreeing := [day for day in days if not named or WEEKDAYS[day.weekday()] == named[2]]):
        clash = _("That date is {date}, which is not the day of the week that you wrote.")
        raise Declined(clash.format(date=day_and_month(days[0])))
    first, *others = [day for day in agreeing if day >= today] or agreeing[-1:]
    if others:
        unclear = _("That can mean {first} or {second}. Write the day with the name of its month.")
        raise Declined(unclear.format(first=day_and_month(first), second=day_and_month(others[0])))
    return first


def _dates(text: str, today: date) -> list[date]:
    """Returns the dates that the text could mean, soonest first.

    Only English is in doubt over `2/4`, and no language over `02.04.2027`.
    """
    if re.fullmatch(rf"today|tomorrow|in {COUNT} (day|week|month)s?", text):
        return [read.date()] if (read := parse(text, datetime.combine(today, time()))) else []
    slashed, days = re.sub("[.-]", "/", text), []
    if re.search("[a-z]{3}", text):  # As in "April 3rd", "3april" or "dia 3 de abril".
        slashed = "/".join(re.findall(r"\d+|[^\d/ ]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|^days ", "", slashed)))
    for layout in _LAYOUTS.split():
        for year in "", f"/{today.year}", f"/{today.year + 1}":
            with suppress(ValueError):
                day = datetime.strptime(slashed + year, layout).replace(tzinfo=UTC).date()
                if day >= today or not year:
                    days.append(day)
                    break
    return sorted(set(days)) if spoken() == ENGLISH and text.count(".") < 2 else days[:1]
