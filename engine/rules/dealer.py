"""The only keeper of face-down cards, and the steps that turn them over."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.cards import Card, Cards
from engine.rules.errors import Reason, Refused
from engine.rules.hand import cards_due, deal_board, muck, show
from engine.rules.ranking import strength
from engine.rules.settings import House
from engine.rules.state import WAGERS, Hand, Street
from engine.rules.views import SeatView


@dataclass(frozen=True, slots=True)
class Deal:
    """Every card that a hand can use: two for each seat, and the whole board."""

    holes: tuple[Cards, ...] = field(repr=False)
    board: Cards = field(repr=False)

    def view(self, hand: Hand, seat: int) -> SeatView:
        return SeatView(hand, seat, self.holes[seat])


def deal_from(deck: Sequence[Card], players: int, house: House) -> Deal:
    """Deal a shuffled deck from the top, one card at a time round the table."""
    holes = tuple((deck[seat], deck[players + seat]) for seat in range(players))
    places = (1, 2, 3, 5, 7) if house is House.CARDROOM else range(5)  # The gaps are burn cards.
    return Deal(holes, tuple(deck[2 * players + place] for place in places))


def dealer_step(hand: Hand, deal: Deal, house: House) -> Hand:
    """With nobody to act: turn up the hands if the betting is over, or else deal the next street."""
    if hand.over:
        raise Refused(Reason.BOARD_NOT_DUE)  # Or a winner who was not called would be turned up.
    if hand.betting_over and not any(seat.shown for seat in hand.seats):
        return _showdown(hand, deal, house)
    return deal_board(hand, deal.board[len(hand.board) :][: cards_due(hand)])


def _showdown(hand: Hand, deal: Deal, house: House) -> Hand:
    all_show = house is House.SIMPLE or any(seat.all_in for seat in hand.seats)
    bettors = [event.seat for event in hand.log if event.kind in WAGERS and event.street is Street.RIVER]
    first = bettors[-1] if bettors else 0
    best = 0
    for seat in sorted(hand.live, key=lambda seat: (seat - first) % len(deal.holes)):
        # With nobody all in there is one pot, so a hand below the best shown can win nothing.
        value = strength(deal.holes[seat] + hand.board)
        hand = show(hand, seat, deal.holes[seat]) if all_show or value >= best else muck(hand, seat)
        best = max(best, value)
    return hand
