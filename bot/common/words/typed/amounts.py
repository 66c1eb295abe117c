"""Reads amounts of chips, as people type them, in English or in the language being spoken."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import MAX_PREC, Decimal, localcontext

from bot.common.words.language import NP_, _, decimal_mark, number

LONGEST_AMOUNT = 60  # In characters.

# Translators: these come before an amount.
_LEAD_INS = NP_("typed", "bet, bet to, raise, raise to, to")
_CHIPS = NP_("typed", "chip, chips")
_THOUSANDS = NP_("typed", "k, thousand")
_MILLIONS = NP_("typed", "m, million")
_BIG_BLINDS = NP_("typed", "bb, bbs, big blind, big blinds")

_AMOUNT = re.compile(r"((?:[^\W\d_]| )*)\$?([\d,. '’_]*\d)\s*((?:[^\W\d_]| )*)\.?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")


class AmountError(ValueError):
    """A typed amount cannot be read.

    The message says what is wrong with the amount, and quotes none of it.
    """


def parse_amount(typed: str, big_blind: int = 0, named: Mapping[str, int] | None = None) -> int:
    """Reads `1,000`, `1.000`, `1k`, `2.5bb`, `2,5bb`, or one of the `named` sizes, keyed as `spellings`."""
    chips = exact_amount(typed, big_blind, named)
    if chips != int(chips):
        with localcontext(prec=MAX_PREC):
            not_whole = _("That comes to {chips}, and chips are whole.")
            raise AmountError(not_whole.format(chips=number(chips.normalize())))
    return int(chips)


def exact_amount(typed: str, big_blind: int = 0, named: Mapping[str, int] | None = None) -> Decimal:
    """Works as `parse_amount`, but the amount need not be whole."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    if len(text) > LONGEST_AMOUNT:
        raise AmountError(_("An amount may have at most {most} characters.").format(most=LONGEST_AMOUNT))
    if named and _bare(text) in named:
        return Decimal(named[_bare(text)])
    sizes = {_CHIPS: 1, _THOUSANDS: 1000, _MILLIONS: 1_000_000, _BIG_BLINDS: big_blind}
    units = {"": 1} | {word: size for words, size in sizes.items() if size for word in spellings(words)}
    match = _AMOUNT.fullmatch(text)
    if match is None or _bare(match[1]) not in ("", *spellings(_LEAD_INS)) or _bare(match[3]) not in units:
        raise AmountError(_("That is not an amount of chips."))
    unit = units[_bare(match[3])]
    with localcontext(prec=MAX_PREC):
        return _figure(match[2].strip(), of_chips=unit == 1) * unit


def spellings(words: str) -> set[str]:
    """Returns the spellings of a marked list of words, in both languages."""
    return {_bare(word) for word in f"{words},{_(words)}".split(",")} - {""}


def _bare(words: str) -> str:
    """Strips spaces and accents, which people leave out."""
    return re.sub(r"[\s!¡\u0300-\u036f-]", "", unicodedata.normalize("NFD", words.lower()))


def _figure(digits: str, *, of_chips: bool) -> Decimal:
    """Reads a number.

    Chips are whole, so a bare 1.000 or 1,000 is a thousand. Before a unit, as in 1.250k, it may not be.
    """
    if grouped := _GROUPED.fullmatch(digits):
        whole, mark, fraction = grouped.groups()
        if of_chips or fraction or mark not in ".," or whole.count(mark) > 1:
            return Decimal(f"{whole.replace(mark, '')}.{fraction or 0}")
        if mark != decimal_mark() or digits.endswith("000"):
            raise AmountError(
                _("That comma can mark thousands or a decimal. Write it in chips, with digits alone.")
                if mark == ","
                else _("That point can mark thousands or a decimal. Write it in chips, with digits alone.")
            )
    if not re.fullmatch(r"\d*[.,]?\d+", digits):
        raise AmountError(_("That is not an amount of chips."))
    return Decimal(digits.replace(",", "."))
