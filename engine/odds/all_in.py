"""Works out each hand's chance while the board of an all-in is dealt, and how lucky it then was."""

from functools import lru_cache

from numpy.random import default_rng

from engine.cards import Cards
from engine.odds.equity import Effort, equity
from engine.odds.ranges import exactly
from engine.rules.pots import cut_pots
from engine.rules.state import CHOICES, Hand, Kind, Street

_EFFORT = Effort(error=0.001, most_deals=250_000, exact_up_to=1000)  # Exact from the flop on.


def chances(hand: Hand) -> dict[int, float]:
    """Returns each face-up seat's share of the main pot, from the face-up cards alone.

    Two boards have none.
    """
    shown = {index: seat.shown for index, seat in enumerate(hand.seats) if seat.shown}
    if hand.over or len(shown) < 2 or len(hand.boards) > 1:
        return {}
    return dict(zip(shown, _shares(tuple(shown.values()), hand.board), strict=True))


def luck(hand: Hand, seat: int) -> float | None:
    """Returns the chips that a seat won beyond its average share of each pot, as things stood when the
    betting ended.

    None unless that was before the river, with this seat's cards and all the others' face up.
    """
    ended = max((event.street for event in hand.log if event.kind in CHOICES), default=Street.PREFLOP)
    shown = {index: hand.seats[index].shown for index in hand.live}
    if ended is Street.RIVER or seat not in shown or len(shown) < 2 or not all(shown.values()):
        return None
    board = sum((e.cards for e in hand.log if e.kind is Kind.BOARD and e.street <= ended), ())

    def share(contenders: tuple[int, ...]) -> float:
        rivals = [exactly(shown[other]) for other in contenders if other != seat]
        dead = sum((cards for other, cards in shown.items() if other not in contenders), ())
        return equity(shown[seat], board, rivals, _EFFORT, default_rng(0), dead=dead).share if rivals else 1

    return hand.won(seat) - sum(pot.chips * share(pot.seats) for pot in cut_pots(hand) if seat in pot.seats)


@lru_cache(maxsize=256)
def _shares(holes: tuple[Cards, ...], board: Cards) -> list[float]:
    # One seed deals every seat the same boards, so the last seat has exactly what the others leave.
    shares = [
        equity(own, board, [exactly(other) for other in holes if other != own], _EFFORT, default_rng(0)).share
        for own in holes[:-1]
    ]
    rest = 1 - sum(shares)
    return [*shares, rest if rest > 1e-9 else 0]
