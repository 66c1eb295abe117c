"""Reads a season's last day, as people type it."""

from calendar import monthrange
from datetime import date

from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.words.typed.days import read_day
from bot.common.words.typed.time_words import MONTH_ALONE, in_english

LONGEST_DAY, _MOST_YEARS = 60, 5


def read_last_day(typed: str, today: date) -> date:
    """Reads a season's last day. A month alone means its last day. Raises `Declined`, with the cause."""
    text = in_english(typed)
    if MONTH_ALONE.fullmatch(text) and (first := read_day(f"1 {text}", today.replace(day=1))):
        text = first.replace(day=monthrange(first.year, first.month)[1]).isoformat()
    if not (day := read_day(text, today)):
        raise Declined(_("I cannot read that as a day. Write it like `31 March` or `in 12 weeks`."))
    if day.year > today.year + _MOST_YEARS:
        far = _("That is over {years} years away. Leave out `last_day`, and end the season when you like.")
        raise Declined(far.format(years=_MOST_YEARS))
    if day < today:
        raise Declined(_("That day has passed. Choose today, or a day to come."))
    return day
