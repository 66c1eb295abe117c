"""The catalogue, and numbers as the language writes them. English is the only language."""

from babel.numbers import format_decimal, format_percent
from babel.support import NullTranslations

LOCALE = "en"
_CATALOGUE = NullTranslations()

_ = _CATALOGUE.gettext
ngettext = _CATALOGUE.ngettext


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks a message in a table, to be looked up with `_` when it is shown."""
    return message


def number(amount: int) -> str:
    return format_decimal(amount, locale=LOCALE)


def percent(share: float) -> str:
    """0% and 100% are kept for what is certain."""
    if 0 < share < 0.005:
        return _("under 1%")
    if 0.995 <= share < 1:
        return _("over 99%")
    return format_percent(round(100 * share) / 100, locale=LOCALE)
