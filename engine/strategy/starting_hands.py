"""Says how high each holding ranks as a starting hand."""

import numpy as np

from engine.cards import Cards
from engine.odds.evaluator import Ints
from engine.odds.hand_order import ORDER
from engine.odds.ranges import HOLDINGS, Floats, holding_index, shape_of

_PLACES = {shape: place for place, shape in enumerate(ORDER)}
PLACES: Ints = np.array([_PLACES[shape_of(holding)] for holding in HOLDINGS.tolist()])
# For each holding, the share of all holdings that are at least as good.
TOP_SHARE: Floats = np.bincount(PLACES).cumsum().take(PLACES) / len(HOLDINGS)


def top_share(cards: Cards) -> float:
    """Returns how high a starting hand ranks: 0.2 for the worst hand in the best fifth."""
    return float(TOP_SHARE[holding_index(cards)])
