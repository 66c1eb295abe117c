"""Defines what one player knows."""

from dataclasses import dataclass, field

from engine.cards import Cards
from engine.rules.state import Hand


@dataclass(frozen=True, slots=True)
class PrizeList:
    """Holds what a tournament that pays several places has left to play for, as a hand is dealt."""

    amounts: tuple[float, ...]  # From first place down, in any unit.
    other_stacks: tuple[int, ...] = ()  # Of those who are still in, but not in this hand.


@dataclass(frozen=True, slots=True)
class SeatView:
    """Holds the public hand, and one seat's own two cards."""

    hand: Hand
    seat: int
    cards: Cards = field(repr=False)
    prizes: PrizeList | None = field(default=None, repr=False)  # Without them, chips are the measure.

    @property
    def rivals(self) -> list[int]:
        """Returns the other seats still in the hand."""
        return [seat for seat in self.hand.live if seat != self.seat]
