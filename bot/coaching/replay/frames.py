"""Turns a finished hand into the states that its table went through.

Each is a `Hand`, which cannot hold an unshown card, so no frame shows one before its time.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from engine.rules import hand as hands
from engine.rules.state import BOARDS, CHOICES, Action, Hand, Kind
from engine.table.table import TableHand

SHOWDOWN = Kind.SHOW, Kind.MUCK


def frames_of(played: TableHand) -> list[TableHand]:
    """Returns the deal, each choice, each street, and the showdown in one.

    The last is the hand as it is stored.
    """
    earlier = [
        hand
        for hand, following in pairwise(_states(played.hand))
        if not (hand.log[-1].kind in SHOWDOWN and following.log[-1].kind in SHOWDOWN)
    ]
    return [*(_as_of(played, hand) for hand in earlier), played]


def place_of(played: TableHand, step: int) -> int:
    """Returns the place of the frame in which a choice was faced."""
    return next(
        place
        for place, frame in enumerate(frames_of(played))
        if frame.hand.actor is not None and hands.steps_taken(frame.hand) == step
    )


def _states(finished: Hand) -> Iterator[Hand]:
    hand = hands.start(finished.setup)
    yield hand
    while not hand.over and len(hand.log) < len(finished.log):  # An imported hand may stop short.
        event = finished.log[len(hand.log)]
        if event.kind is Kind.BOARD and finished.second_board is not None and hands.may_run_twice(hand):
            hand = hands.run_twice(hand)
        if event.kind in CHOICES:
            hand = hands.act(hand, event.seat, Action(event.kind, event.to))
        elif event.kind in BOARDS:
            hand = hands.deal_board(hand, event.cards)
        elif event.kind is Kind.SHOW:
            hand = hands.show(hand, event.seat, event.cards)
        else:
            hand = hands.muck(hand, event.seat)
        yield hand


def _as_of(played: TableHand, hand: Hand) -> TableHand:
    taken = hands.steps_taken(hand)
    unchosen = {step: absence for step, absence in played.unchosen.items() if step < taken}
    return replace(played, hand=hand, unchosen=unchosen)
