"""Converts between a file's amounts, which may be decimals, and whole chips. No float comes between them."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Context, Decimal
from functools import lru_cache

Amount = int | Decimal

MOST_DIGITS = 30  # On each side of the point.
_TOO_LARGE: int = 10**MOST_DIGITS
_EXACT = Context(prec=4 * MOST_DIGITS)


@dataclass(frozen=True, slots=True)
class Unit:
    """Says what one chip is worth: 1, or a cent or less in a hand that has decimals."""

    places: int = 0

    def chips(self, amount: Amount) -> int:
        if isinstance(amount, int):
            return int(amount * 10**self.places) if self.places else amount
        if amount.is_infinite():  # An unknown stack, which no bet can exhaust.
            return self.chips(_TOO_LARGE * 1000)
        return int(amount.scaleb(self.places, _EXACT))

    def amount(self, chips: int) -> Decimal:
        return Decimal(chips).scaleb(-self.places, _EXACT)

    def write(self, chips: int) -> str:
        """Writes chips for a person to read: `1,200` or `0.50`."""
        return f"{self.amount(chips):,f}"


def unit_for(amounts: Iterable[Amount]) -> Unit:
    places = max([_places(a) for a in amounts if isinstance(a, Decimal) and a.is_finite()], default=0)
    return Unit(max(places, 2) if places else 0)


def is_amount(value: object) -> bool:
    """Returns whether this is a finite number of a size that can be worked with."""
    if type(value) is int:
        return abs(value) < _TOO_LARGE
    if not isinstance(value, Decimal) or not value.is_finite():
        return False
    return value.copy_abs() < _TOO_LARGE and _places(value) <= MOST_DIGITS


@lru_cache(maxsize=4096)
def _places(amount: Decimal) -> int:
    _, digits, exponent = amount.as_tuple()
    zeros = len(digits) - len(bytes(digits).rstrip(b"\0"))
    return max(0, -int(exponent) - zeros) if amount else 0
