"""Counts how somebody has played."""

from dataclasses import astuple, dataclass
from operator import add

from engine.rules.ranking import best_hand, category_of, strength
from engine.rules.state import WAGERS, Kind, Street
from engine.rules.views import SeatView


@dataclass(frozen=True, slots=True)
class Style:
    hands: int = 0
    entered: int = 0  # Hands in which they chose to put in chips before the flop,
    raised: int = 0  # and in which they raised then.
    bets: int = 0  # Bets and raises after the flop,
    bluffs: int = 0  # and those made with no pair or better of their own.
    showdowns: int = 0
    showdowns_won: int = 0

    def __add__(self, other: "Style") -> "Style":
        return Style(*map(add, astuple(self), astuple(other)))


def style_in(view: SeatView) -> Style:
    """Returns one seat's part in a finished hand."""
    hand = view.hand
    own = [event for event in hand.log if event.seat == view.seat]
    early = {event.kind for event in own if event.street is Street.PREFLOP}
    boards = [hand.board[: 2 + event.street] for event in own if event.kind in WAGERS and event.street]
    showdown = view.seat in hand.live and len(hand.live) > 1
    return Style(
        hands=1,
        entered=int(bool(early & {Kind.CALL, *WAGERS})),
        raised=int(bool(early & WAGERS)),
        bets=len(boards),
        bluffs=sum(
            category_of(best_hand(view.cards, board)) == category_of(strength(board)) for board in boards
        ),
        showdowns=int(showdown),
        showdowns_won=int(showdown and hand.won(view.seat) > 0),
    )
