"""What one player knows."""

from dataclasses import dataclass, field

from engine.cards import Cards
from engine.rules.state import Hand


@dataclass(frozen=True, slots=True)
class SeatView:
    """The public hand, and one seat's own two cards."""

    hand: Hand
    seat: int
    cards: Cards = field(repr=False)

    @property
    def rivals(self) -> list[int]:
        """The other seats still in the hand."""
        return [seat for seat in self.hand.live if seat != self.seat]
