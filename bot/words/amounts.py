"""Amounts of chips, as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction

from bot.words.language import _

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3})*")
_AMOUNT = re.compile(r"(?:(?:bet|raise)\s*)?(?:to\s*)?\$?([\d,. '’_]*\d)\s*([a-z ]*)")


class AmountError(ValueError):
    """The message says what is wrong with the amount, and quotes none of it."""


def parse_amount(typed: str, big_blind: int = 0, named: Mapping[str, int] | None = None) -> int:
    """Read `1,000`, `1 000`, `1k`, `2.5bb`, or one of the `named` sizes, keyed without spaces."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    if named and (name := re.sub(r"[\s!-]", "", text)) in named:
        return named[name]
    units = {"": 1, "chip": 1, "chips": 1, "k": 1000, "m": 1_000_000}
    if big_blind:
        units |= dict.fromkeys(("bb", "bbs", "big blind", "big blinds"), big_blind)
    match = _AMOUNT.fullmatch(text)
    if match is None or match[2] not in units:
        raise AmountError(_("That is not an amount of chips."))
    digits, unit = match[1], units[match[2]]
    # Chips are whole, so a bare 1.000 is a thousand; before a unit, as in 1.250k, it is a decimal.
    if _GROUPED.fullmatch(digits) and unit == 1:
        return int(re.sub(r"\D", "", digits))
    if not re.fullmatch(r"\d*[.,]?\d+", digits):
        raise AmountError(_("That is not an amount of chips."))
    chips = Fraction(digits.replace(",", ".")) * unit
    if chips.denominator != 1:
        raise AmountError(_("That comes to {chips:,g}, and chips are whole.").format(chips=float(chips)))
    return int(chips)
