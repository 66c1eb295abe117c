"""Works out what stacks are worth in prizes, by the Independent Chip Model of Malmuth and Harville.

A player comes first with their share of the chips, then second among the rest in the same way, and so on.
That is the order in which independent exponential timers ring, if each player's stack is their timer's rate.
So a stack's value is one integral, over the time at which its timer rings, of the prize that is then next. It
agrees with the sum over all finishing orders to about nine figures, in a field of any size, and since nothing
is sampled, two nearby sets of stacks compare fairly.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def prize_shares(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """Returns each stack's value. `prizes` begins with first place, and stacks of 0 share the last places."""
    chips = np.array(stacks, dtype=np.float64)
    if not (np.isfinite(chips) & (chips >= 0)).all():
        raise ValueError(f"A stack must be a number of chips, 0 or more: {list(stacks)}")
    alive = chips > 0
    still_in = int(alive.sum())
    values = np.zeros(len(chips))
    if still_in < len(chips):
        values[~alive] = sum(prizes[still_in : len(chips)]) / (len(chips) - still_in)
    paid = np.trim_zeros(np.array(prizes[:still_in], dtype=np.float64), "b")
    if len(paid):
        values[alive] = _values(chips[alive] / chips.sum(), paid)
    return [float(value) for value in values]


def place_chances(stack: float, others: Sequence[float], places: int) -> list[float]:
    """Returns how often a stack finishes in each of the first places. Every stack must have chips."""
    if not places:
        return []
    rates = np.array([*others, stack], dtype=np.float64) / (stack + sum(others))
    times, weights = _quadrature(rates.min(), places)
    waiting = np.exp(-np.outer(rates, times))
    chances = (_ahead(waiting, places)[-1] * rates[-1] * waiting[-1] * weights).sum(axis=1)
    return [float(chance) for chance in chances]


def _values(rates: Floats, prizes: Floats) -> Floats:
    times, weights = _quadrature(rates.min(), len(prizes))
    waiting = np.exp(-np.outer(rates, times))
    ahead = _ahead(waiting, len(prizes))

    # prize[k, time] is the average prize behind k players, and whichever of those listed later have rung.
    prize = np.outer(np.append(prizes, 0), np.ones(len(times)))
    values = np.empty(len(rates))
    for player in reversed(range(len(rates))):
        on_ringing = (ahead[player] * prize[:-1]).sum(axis=0)
        values[player] = (on_ringing * rates[player] * waiting[player] * weights).sum()
        prize[:-1] = prize[:-1] * waiting[player] + prize[1:] * (1 - waiting[player])
    return values


def _ahead(waiting: Floats, places: int) -> Floats:
    """Returns, at [player, k, time], the chance that exactly k of the players listed earlier have rung."""
    players, times = waiting.shape
    ahead = np.zeros((players, places, times))
    ahead[0, 0] = 1
    for player in range(players - 1):
        ahead[player + 1] = ahead[player] * waiting[player]
        ahead[player + 1, 1:] += ahead[player, :-1] * (1 - waiting[player])
    return ahead


def _quadrature(slowest_rate: float, places: int) -> tuple[Floats, Floats]:
    """Returns the points and weights of a double-exponential quadrature, which more paid places
    make finer.
    """
    step = min(0.2, 0.7 / np.sqrt(places))
    x = np.arange(-3.5, np.log(40 / slowest_rate), step)
    times = np.exp(x - np.exp(-x))
    return times, step * times * (1 + np.exp(-x))
