"""The catalogue, and numbers and lists as the language writes them. English is the only language."""

from collections.abc import Sequence
from datetime import date
from decimal import MAX_PREC, localcontext
from functools import lru_cache
from gettext import NullTranslations

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

LOCALE = Locale("en", "GB")
CATALOGUE = NullTranslations()

_ = CATALOGUE.gettext
ngettext = CATALOGUE.ngettext

_ROUNDS_TO_NONE = 0.005  # A share under this would read as 0%.


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks a message in a table, to be looked up with `_` when it is shown."""
    return message


# By the locale's ordinal forms: 1 and 21 are "one", 11 is "other".
_ORDINALS = {"one": N_("{place}st"), "two": N_("{place}nd"), "few": N_("{place}rd"), "other": N_("{place}th")}


@lru_cache(maxsize=4096)  # Babel is slow beside all else that goes into a table's text.
def number(amount: int) -> str:
    with localcontext(prec=MAX_PREC):  # Or Babel stops at 28 digits, which timed blinds can pass.
        return format_decimal(amount, locale=LOCALE)


def fixed(value: float, decimals: int) -> str:
    """`2.50`."""
    return format_decimal(round(value, decimals), f"#,##0.{'0' * decimals}", LOCALE)


def signed(value: float) -> str:
    """`+1,200` or `−2.5`, to one decimal at most."""
    return format_decimal(round(value, 1), "+#,##0.#;−#,##0.#", LOCALE) if round(value, 1) else number(0)


def percent(share: float, *, brief: bool = False) -> str:
    """0% and 100% are kept for what is certain. `brief` is for pictures."""
    if 0 < share < _ROUNDS_TO_NONE:
        return _("<1%") if brief else _("under 1%")
    if 1 - _ROUNDS_TO_NONE <= share < 1:
        return _(">99%") if brief else _("over 99%")
    return format_percent(round(100 * share) / 100, locale=LOCALE)


def ordinal(place: int) -> str:
    return _(_ORDINALS[LOCALE.ordinal_form(place)]).format(place=place)


def listing(items: Sequence[str]) -> str:
    """`Ada, Ben and Cy`."""
    return format_list(items, locale=LOCALE)


def day_and_month(day: date) -> str:
    """`Friday 3 April`, for a date that is the same in every reader's time zone."""
    return format_date(day, _("EEEE d MMMM"), LOCALE)
