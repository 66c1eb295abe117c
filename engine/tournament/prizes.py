"""Works out how many places are paid, and how a prize pool is shared among them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor

from engine.table.seats import PlayerId

_PERCENTS = {1: (100,), 2: (65, 35), 3: (50, 30, 20)}  # By the number of paid places.
_MOST_ENTRIES = {1: 5, 2: 9, 3: 19}  # For which each of those numbers is usual.
_PAID_IN_A_LARGE_FIELD = Fraction(15, 100)
_LEAST_PRIZE = Fraction(3, 2)  # In buy-ins.


def paid_places(entries: int, players: int, chosen: int = 0) -> int:
    """Returns how many places are paid.

    Re-entries make for more `entries` than `players`. With none `chosen`, it is the usual number.
    """
    usual = (paid for paid, most in _MOST_ENTRIES.items() if entries <= most)
    return min(players, chosen or next(usual, round(entries * _PAID_IN_A_LARGE_FIELD)))


def shares(entries: int, paid: int) -> list[Fraction]:
    """Returns the shares of the pool, from first place down.

    Beyond three, each has a least prize and then a part by place.
    """
    if paid in _PERCENTS:
        return [Fraction(percent, 100) for percent in _PERCENTS[paid]]
    weights = [Fraction(1, place) for place in range(1, paid + 1)]
    if not weights:
        return []
    # When most of the field is paid, the least prizes must still leave something to play for.
    least, total = min(_LEAST_PRIZE / entries, Fraction(3, 4 * paid)), sum(weights)
    return [least + (1 - least * paid) * weight / total for weight in weights]


def by_place(pool: int, players: int, entries: int, paid: int = 0) -> list[int]:
    """Returns a prize for each player's place, and they add up to the pool."""
    exact = [pool * share for share in shares(entries, paid_places(entries, players, paid))]
    return _whole(exact) + [0] * (players - len(exact))


def awarded(prizes: Sequence[int], places: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    """Gives each player their prize.

    Tied players share their places' prizes, and get its odd chips in the order given.
    """
    tied = defaultdict(list)
    for player_id in sorted(places, key=places.__getitem__):
        tied[places[player_id]].append(player_id)
    won: dict[PlayerId, int] = {}
    for players in tied.values():
        each = Fraction(sum(prizes[len(won) : len(won) + len(players)]), len(players))
        won |= zip(players, _whole([each] * len(players)), strict=True)
    return won


def _whole(exact: Sequence[Fraction]) -> list[int]:
    """Rounds prizes to whole chips. Odd chips go one each from the first down."""
    odd = sum(exact) - sum(map(floor, exact))
    return [floor(chips) + (order < odd) for order, chips in enumerate(exact)]
