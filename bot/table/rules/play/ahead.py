"""Defines what a person can answer before their turn comes."""

from dataclasses import replace

from bot.table.rules.session import Session
from engine.rules.views import SeatView


def may_still_act(view: SeatView) -> bool:
    seat = view.hand.seats[view.seat]
    return not (view.hand.betting_over or seat.folded or seat.all_in)


def price_of(view: SeatView) -> int:
    """Returns what a call would take now, whoever's turn it is."""
    seat = view.hand.seats[view.seat]
    return min(view.hand.round.to_match - seat.bet, seat.stack) if may_still_act(view) else 0


def total_after_calling(view: SeatView) -> int:
    """Returns a player's chips in the whole hand once they call.

    Unlike a price, this is never the same for two calls.
    """
    return view.hand.seats[view.seat].paid + price_of(view)


def is_price_still(view: SeatView | None, total: int) -> bool:
    return view is not None and price_of(view) > 0 and total_after_calling(view) == total


def without_lapsed_calls(session: Session) -> Session:
    calls = session.early_calls
    kept = {who: total for who, total in calls.items() if is_price_still(session.view_for(who), total)}
    return session if kept == calls else replace(session, early_calls=kept)
