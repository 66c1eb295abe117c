"""Provides the language being spoken, its messages, and numbers and lists as it writes them.

A language is its code, such as `pt-BR`. The one being spoken is a context variable, so a task or a `Worker`'s
job starts in the language of whatever started it. `publishing.languages` says who is spoken to in which.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from decimal import MAX_PREC, Decimal, localcontext
from functools import cache, lru_cache
from typing import ParamSpec, TypeVar

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent, get_decimal_symbol

from bot.common.words.catalogues import ENGLISH, catalogue

P = ParamSpec("P")
T = TypeVar("T")

_ROUNDS_TO_NONE = 0.005  # A share under this would read as 0%.
_CAPITALISED_NOUNS = {"de", "lb"}

_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> str:
    """Returns the language being spoken. Whatever keeps words for later needs this in its key."""
    return _spoken.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def in_language(language: str, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls a function within `speaking`, in a form that can be sent to another process."""
    with speaking(language):
        return work(*args, **kwargs)


def own_name(language: str) -> str:
    """Names a language in itself, as `Português (Brasil)`, so that people can always find theirs."""
    return capitalised(str(Locale.parse(language, sep="-").display_name))


class _InContext(str):
    context: str


def _(message: str) -> str:
    if isinstance(message, _InContext):
        return pgettext(message.context, str(message))
    return catalogue(spoken()).gettext(message) if message else ""


def ngettext(one: str, several: str, count: int) -> str:
    return catalogue(spoken()).ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """Translates English that has another meaning elsewhere, or less room here."""
    return catalogue(spoken()).pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks a message in a table, to be looked up with `_` when it is shown."""
    return message


def NP_(context: str, message: str) -> str:  # noqa: N802
    """Marks a message as `N_` does, with a context."""
    marked = _InContext(message)
    marked.context = context
    return marked


# By the locale's ordinal forms: in English, 1 and 21 are "one", and 11 is "other".
_ORDINALS = {"one": N_("{place}st"), "two": N_("{place}nd"), "few": N_("{place}rd")}


def number(amount: int | Decimal) -> str:
    return _number(amount, spoken())


def fixed(value: float, decimals: int) -> str:
    """Writes a number with fixed decimals, as in `2.50`."""
    return format_decimal(round(value, decimals), f"#,##0.{'0' * decimals}", _locale(spoken()))


def signed(value: float, decimals: int = 1) -> str:
    """Writes a number with its sign, to so many decimals at most: `+1,200` or `−2.5`."""
    rounded, digits = round(value, decimals), f"#,##0.{'#' * max(decimals, 1)}"
    return format_decimal(rounded, f"+{digits};−{digits}", _locale(spoken())) if rounded else number(0)


def decimal_mark() -> str:
    return get_decimal_symbol(_locale(spoken()))


def percent(share: float, *, brief: bool = False) -> str:
    """Writes a percentage. 0% and 100% are kept for what is certain. `brief` is for pictures."""
    if 0 < share < _ROUNDS_TO_NONE:
        return _("<1%") if brief else _("under 1%")
    if 1 - _ROUNDS_TO_NONE <= share < 1:
        return _(">99%") if brief else _("over 99%")
    return format_percent(round(100 * share) / 100, locale=_locale(spoken()))


def ordinal(place: int) -> str:
    # Translators: 4th place. The st, nd and rd forms are used only in languages that have such forms.
    usual = N_("{place}th")
    return _(_ORDINALS.get(_locale(spoken()).ordinal_form(place), usual)).format(place=place)


def mid_sentence(heading: str) -> str:
    """Adapts a name that was written to begin a line, such as `Two pair`, for the middle of one."""
    return heading if _locale(spoken()).language in _CAPITALISED_NOUNS else heading[:1].lower() + heading[1:]


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def listing(items: Sequence[str]) -> str:
    """Joins items into a list, as in `Ada, Ben and Cy`."""
    return format_list(items, locale=_locale(spoken()))


def day_and_month(day: date) -> str:
    """Writes a date that is the same in every reader's time zone, as in `Friday 3 April`."""
    # Translators: a Unicode date pattern, for "Friday 3 April". Words go in single quotes: d 'de' MMMM.
    return format_date(day, _("EEEE d MMMM"), _locale(spoken()))


def long_date(day: date) -> str:
    """Writes a date as in `3 April 2026`."""
    return format_date(day, "long", _locale(spoken()))


def full_date(day: date) -> str:
    """Writes a date as in `Friday, 3 April 2026`."""
    return format_date(day, "full", _locale(spoken()))


def place_names() -> tuple[dict[str, str], dict[str, str]]:
    """Returns what the language calls each country, by its code, and the cities that time zones are named
    for.
    """
    locale = _locale(spoken())
    cities = {zone: names["city"] for zone, names in locale.time_zones.items() if "city" in names}
    return dict(locale.territories), cities


def calendar_names() -> dict[str, str]:
    """Returns the English for each day of the week and each month. `sexta-feira` is also known as `sexta`."""
    own, english = _locale(spoken()), _locale(ENGLISH)
    return {
        spelling: theirs["format"]["wide"][place].lower()
        for ours, theirs in ((own.days, english.days), (own.months, english.months))
        for place, name in ours["format"]["wide"].items()
        for spelling in (name, name.partition("-")[0])
    }


@lru_cache(maxsize=4096)  # Babel is slow beside all else that goes into a table's text.
def _number(amount: int | Decimal, language: str) -> str:
    with localcontext(prec=MAX_PREC):  # Or Babel stops at 28 digits, which timed blinds can pass.
        return format_decimal(amount, locale=_locale(language), decimal_quantization=False)


@cache
def _locale(language: str) -> Locale:
    return Locale("en", "GB") if language == ENGLISH else Locale.parse(language, sep="-")
