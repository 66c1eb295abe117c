"""Works out the hands with which people make a huge wager, and call one.

The strategy makes none, so it cannot say.
"""

import math

import numpy as np

from engine.cards import Cards
from engine.odds.ranges import ANY_HAND, Floats, Range, share_ahead
from engine.strategy.evidence import believable
from engine.strategy.holdings import rank_among_all, rough_outs
from engine.strategy.reads import Read, Trait

_WIDEST = 0.32  # Of a range. The larger a wager is, the less of this it comes from.
_ALWAYS_STRONG = 0.025  # Of all holdings. They count as strong however narrow the range.
_EDGE = 4  # How sharply strong hands give way to the rest.
# Sound play would bluff s/(1 + 2s) of the time at s pots. People do less, and less again as s grows.
_BLUFFS_FADE, _FEWEST_BLUFFS = 2.5, 0.08
_WITH_AN_OUT = 0.5  # How much likelier each out makes a bluff.
_JUNK_WINS = 0.25, 0.1, 0.06, 0.0  # By street: how often a bluff wins when it is called.


def strangers_rate(size: float, wagers: int) -> float:
    """Returns the share of a range that a stranger's huge wager comes from, after so many others in the
    round.
    """
    return _WIDEST / math.sqrt(size * (1 + wagers))


def wagering(board: Cards, weights: Range, size: float, rate: float) -> Floats:
    """Returns how likely a player is to wager this many pots with each holding, where the best have 1.

    `rate` is the share of their range that does so.
    """
    share = max(_FEWEST_BLUFFS, size / (1 + 2 * size) / (1 + (size / _BLUFFS_FADE) ** 1.5))
    strong = _within(board, weights, rate * (1 - share))
    bluffs = (1 - strong) * (1 + _WITH_AN_OUT * rough_outs(board))
    scale = share / (1 - share) * (weights @ strong) / max(float(weights @ bluffs), 1e-9)
    likelihood: Floats = np.minimum(strong + scale * bluffs, 1)
    return likelihood


def calling(board: Cards, weights: Range, read: Read, size: float, players: int, eagerness: float) -> Floats:
    """Returns how often one of several `players` calls a wager of this many pots with each holding.

    Between them they call `eagerness` times as often as would leave a bluff with no gain.
    """
    junk_wins = _JUNK_WINS[max(0, len(board) - 2)]
    together = min(eagerness / (1 + size - junk_wins * (1 + 2 * size)), 0.9)
    rate = 1 - (1 - together) ** (1 / players)
    if Trait.CALLS_SHOVES in read.beliefs:
        rate = read.rate(Trait.CALLS_SHOVES, believable(rate))
    return _within(board, weights, rate)


def _within(board: Cards, weights: Range, share: float) -> Floats:
    """Returns how surely each holding is among the best of a range, down to this share of it."""
    ranks = rank_among_all(board)
    depth = np.minimum(share_ahead(ranks, weights) / share, share_ahead(ranks, ANY_HAND) / _ALWAYS_STRONG)
    within: Floats = 1 / (1 + depth**_EDGE)
    return within
