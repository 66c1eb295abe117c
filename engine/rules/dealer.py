"""Keeps the face-down cards, as nothing else does, and turns them over."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.cards import Card, Cards
from engine.rules.errors import Reason, Refused
from engine.rules.hand import cards_due, deal_board, muck, run_due, show
from engine.rules.ranking import best_hand
from engine.rules.settings import House
from engine.rules.state import WAGERS, Event, Hand, Kind, Street
from engine.rules.views import SeatView


@dataclass(frozen=True, slots=True)
class Deal:
    """Holds every card that a hand can use: two for each seat, and the whole board."""

    holes: tuple[Cards, ...] = field(repr=False)
    board: Cards = field(repr=False)
    # Five more, at a table that may run it twice. Those in the places of shared cards are never used.
    second_board: Cards = field(default=(), repr=False)

    def view(self, hand: Hand, seat: int) -> SeatView:
        return SeatView(hand, seat, self.holes[seat])


def deal_from(deck: Sequence[Card], players: int, house: House, *, twice: bool = False) -> Deal:
    """Deals a shuffled deck from the top, one card at a time round the table.

    Every card's place is fixed here, so nothing that happens in the hand can change what comes.
    """
    holes = tuple((deck[seat], deck[players + seat]) for seat in range(players))
    places = (1, 2, 3, 5, 7) if house is House.CARDROOM else range(5)  # The gaps are burn cards.
    first = [2 * players + place for place in places]
    second = [first[-1] + 1 + place for place in places] if twice else []
    return Deal(holes, tuple(deck[place] for place in first), tuple(deck[place] for place in second))


def dealer_step(hand: Hand, deal: Deal, house: House) -> Hand:
    """Turns up the hands if the betting is over, or else deals the next street. Nobody must be to act."""
    if hand.over:
        raise Refused(Reason.BOARD_NOT_DUE)  # Or a winner who was not called would be turned up.
    if hand.betting_over and not any(seat.shown for seat in hand.seats):
        return _showdown(hand, deal, house)
    run = run_due(hand)
    to_come = (deal.board, deal.second_board)[run][len(hand.boards[run]) :]
    return deal_board(hand, to_come[: cards_due(hand)])


def hunt_rabbit(hand: Hand, deal: Deal) -> Hand:
    """After a hand that ended early, turns up the board cards that would have come."""
    if not hand.over:
        raise Refused(Reason.HAND_NOT_OVER)
    if hand.street is Street.RIVER:
        raise Refused(Reason.NO_RABBIT)
    if hand.rabbit:
        return hand
    return replace(
        hand, log=(*hand.log, Event(Kind.RABBIT, hand.street, cards=deal.board[len(hand.board) :]))
    )


def expose(view: SeatView, cards: Cards) -> Hand:
    """Once the hand is over, turns up either or both of a seat's own cards, even if it folded."""
    hand, seat = view.hand, view.seat
    if not hand.over:
        raise Refused(Reason.HAND_NOT_OVER)
    new = tuple(card for card in view.cards if card in cards and card not in hand.face_up(seat))
    if not new:
        raise Refused(Reason.ALREADY_SHOWN)
    if new == view.cards and hand.live == [seat]:
        return show(hand, seat, new)
    return replace(hand, log=(*hand.log, Event(Kind.EXPOSE, hand.street, seat, cards=new)))


def _showdown(hand: Hand, deal: Deal, house: House) -> Hand:
    all_show = house is House.SIMPLE or any(seat.all_in for seat in hand.seats)
    bettors = [event.seat for event in hand.log if event.kind in WAGERS and event.street is Street.RIVER]
    first = bettors[-1] if bettors else 0
    best = 0
    for seat in sorted(hand.live, key=lambda seat: (seat - first) % len(deal.holes)):
        # With nobody all in there is one pot, so a hand below the best shown can win nothing.
        value = best_hand(deal.holes[seat], hand.board)
        hand = show(hand, seat, deal.holes[seat]) if all_show or value >= best else muck(hand, seat)
        best = max(best, value)
    return hand
