"""Each hand's chance while the board of an all-in is dealt."""

from functools import lru_cache

from numpy.random import default_rng

from engine.cards import Cards
from engine.odds.equity import Effort, equity
from engine.odds.ranges import exactly
from engine.rules.state import Hand

_EFFORT = Effort(error=0.001, most_deals=250_000, exact_up_to=1000)  # Exact from the flop on.


def chances(hand: Hand) -> dict[int, float]:
    """Each face-up seat's share of the main pot, from the face-up cards alone. Two boards have none."""
    shown = {index: seat.shown for index, seat in enumerate(hand.seats) if seat.shown}
    if hand.over or len(shown) < 2 or len(hand.boards) > 1:
        return {}
    return dict(zip(shown, _shares(tuple(shown.values()), hand.board), strict=True))


@lru_cache(maxsize=256)
def _shares(holes: tuple[Cards, ...], board: Cards) -> list[float]:
    # One seed deals every seat the same boards, so the last seat has exactly what the others leave.
    shares = [
        equity(own, board, [exactly(other) for other in holes if other != own], _EFFORT, default_rng(0)).share
        for own in holes[:-1]
    ]
    rest = 1 - sum(shares)
    return [*shares, rest if rest > 1e-9 else 0]
