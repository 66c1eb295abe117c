"""Implements the seven-deuce bounty: who wins the whole main pot with 7-2, and shows it, is paid by all."""

from dataclasses import replace

from engine.cards import RANKS, Cards, rank_of
from engine.rules.hand import show
from engine.rules.state import Event, Hand, Kind
from engine.rules.views import SeatView

_RANKS = {RANKS.index("7"), RANKS.index("2")}


def is_seven_deuce(cards: Cards) -> bool:
    """Returns whether these are a seven and a deuce, suited or not."""
    return set(map(rank_of, cards)) == _RANKS


def bounty_in_reach(view: SeatView) -> int:
    """Returns the most that a seat could be paid for its cards, if it won the hand in play."""
    hand = view.hand
    if not (hand.setup.seven_deuce and is_seven_deuce(view.cards)):
        return 0
    return sum(min(hand.setup.seven_deuce, seat.stack) for n, seat in enumerate(hand.seats) if n != view.seat)


def claim_bounty(winner: SeatView) -> Hand:
    """Turns up the cards of someone who won uncalled, if that earns them the bounty."""
    hand = winner.hand
    unshown = hand.live == [winner.seat] and not hand.seats[winner.seat].shown
    return show(hand, winner.seat, winner.cards) if unshown and bounty_in_reach(winner) else hand


def pay_bounty(hand: Hand) -> Hand:
    """Pays any bounty that a finished hand has earned. Each pays from what the pots have left them."""
    winner, due = hand.sole_winner, hand.setup.seven_deuce
    if not due or winner is None or not is_seven_deuce(hand.seats[winner].shown):
        return hand
    payments = (
        Event(Kind.SEVEN_DEUCE, hand.street, seat, min(due, stack))
        for seat, stack in enumerate(hand.stacks)
        if seat != winner and stack
    )
    return replace(hand, log=(*hand.log, *payments))
