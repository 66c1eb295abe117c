"""Reads a pair of blinds, as people type it."""

import re
import unicodedata
from decimal import Decimal

from bot.common.errors import Declined
from bot.common.words.language import _, number
from bot.common.words.typed.amounts import AmountError, exact_amount

_CURRENCY = re.compile(r"r\$|[$€£]")
_CENTS = re.compile(r"(?<=\d) ?[c¢](?= *$)")
_CENT_PLACES = 2


class FractionalBlinds(Declined):
    """Blinds were typed in money. It holds the same blinds in whole chips, `scale` of which make one."""

    def __init__(self, small: int, big: int, scale: int) -> None:
        whole = _("Chips are whole. The same game has blinds of `{blinds}`, with {scale} chips for each 1.")
        super().__init__(whole.format(blinds=f"{small}/{big}", scale=number(scale)))
        self.small, self.big, self.scale = small, big, scale


def parse_blinds(typed: str) -> tuple[int, int]:
    """Reads `25/50`, `25-50` or `1k/2k`. `0.25/0.50` and `25c/$1` raise `FractionalBlinds`."""
    text = _CURRENCY.sub("", unicodedata.normalize("NFKC", typed).lower())
    try:
        small, big = map(_blind, re.split(r"[/\\:–-]", text))
    except (AmountError, ValueError):
        raise Declined(_("Write the blinds as small/big, in whole chips, as in 25/50.")) from None
    if places := max(len(f"{blind.normalize():f}".partition(".")[2]) for blind in (small, big)):
        scale = 10 ** max(places, _CENT_PLACES)
        raise FractionalBlinds(int(small * scale), int(big * scale), scale)
    return int(small), int(big)


def _blind(typed: str) -> Decimal:
    figure, in_cents = _CENTS.subn("", typed)
    return exact_amount(figure).scaleb(-_CENT_PLACES * in_cents)
