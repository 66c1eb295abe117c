"""Amounts of chips, as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import MAX_PREC, Decimal, localcontext

from bot.words.language import _

LONGEST_AMOUNT = 60  # In characters.

_CHIPS = ("", "chip", "chips")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3})*")
_AMOUNT = re.compile(r"(?:(?:bet|raise)\s*)?(?:to\s*)?\$?([\d,. '’_]*\d)\s*([a-z ]*)")


class AmountError(ValueError):
    """The message says what is wrong with the amount, and quotes none of it."""


def parse_amount(typed: str, big_blind: int = 0, named: Mapping[str, int] | None = None) -> int:
    """Read `1,000`, `1 000`, `1k`, `2.5bb`, or one of the `named` sizes, keyed without spaces."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    if len(text) > LONGEST_AMOUNT:
        raise AmountError(_("An amount may have at most {most} characters.").format(most=LONGEST_AMOUNT))
    if named and (name := re.sub(r"[\s!-]", "", text)) in named:
        return named[name]
    units = dict.fromkeys(_CHIPS, 1) | {"k": 1000, "m": 1_000_000}
    if big_blind:
        units |= dict.fromkeys(("bb", "bbs", "big blind", "big blinds"), big_blind)
    match = _AMOUNT.fullmatch(text)
    if match is None or match[2] not in units:
        raise AmountError(_("That is not an amount of chips."))
    digits, unit = match[1], units[match[2]]
    # Chips are whole, so a bare 1.000 is a thousand; before a unit, as in 1.250k, it is a decimal.
    if grouped := _GROUPED.fullmatch(digits):
        if match[2] in _CHIPS:
            return int(re.sub(r"\D", "", digits))
        if grouped[1] == "," and digits.count(",") == 1:
            raise AmountError(_("That comma can mark thousands or a decimal. Leave it out, or use a point."))
    if not re.fullmatch(r"\d*[.,]?\d+", digits):
        raise AmountError(_("That is not an amount of chips."))
    with localcontext(prec=MAX_PREC):
        chips = Decimal(digits.replace(",", ".")) * unit
        if chips != int(chips):
            raise AmountError(
                _("That comes to {chips:,f}, and chips are whole.").format(chips=chips.normalize())
            )
    return int(chips)
