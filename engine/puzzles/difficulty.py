"""Works out how hard a puzzle is: how far the cards' looks mislead, and how narrowly the answer leads."""

import numpy as np

from engine.cards import Cards
from engine.odds.ranges import Floats
from engine.rules.state import Kind
from engine.strategy.holdings import rank_among_all, rough_outs
from engine.strategy.situation import Situation

EASIEST, HARDEST = 500, 1800
TEMPTING = 0.15  # In a puzzle, someone who goes by looks is wrong at least this often.

# Looks are the share of all holdings that one beats, and an out adds to them.
_AN_OUT, _BEST_DRAW = 0.04, 0.8
# The looks at which such a player is torn about each step, and how gradually they come round.
_STAYS, _BETS, _RAISES = (0.5, 0.12), (0.78, 0.12), (0.92, 0.05)
_STAYS_ALL_IN = 0.8, 0.12
_BLUFFS = 0.2  # Checked to, they also bet this share of their worst hands.
_MIDDLE, _USUAL_TEMPTATION, _USUAL_LEAD = 1050, 0.4, 0.3
_FOR_TEMPTATION, _FOR_HALF_THE_LEAD = 700, 250


def temptation(spot: Situation, board: Cards, kind: Kind) -> Floats:
    """Returns, for each holding, how often someone who goes only by its looks would not take this kind of
    action.
    """
    made = (rank_among_all(board).astype(np.float64) + 2) / 4
    looks = np.maximum(made, np.minimum(made + _AN_OUT * rough_outs(board), _BEST_DRAW))

    def often(torn_at: float, spread: float) -> Floats:
        odds_against: Floats = np.exp((torn_at - looks) / spread)
        return 1 / (1 + odds_against)

    stays = often(*(_STAYS_ALL_IN if spot.to_call and not spot.most else _STAYS))
    if spot.to_call:
        wagers = often(*_RAISES) * (spot.most > 0)
    else:
        wagers = often(*_BETS) + _BLUFFS * (1 - stays) * (not spot.waiting)
    taken = {Kind.FOLD: 1 - stays, Kind.CHECK: 1 - wagers, Kind.CALL: stays - wagers}
    return 1 - taken.get(kind, wagers)


def difficulty(tempted: Floats, lead_in_pots: Floats) -> Floats:
    narrowness: Floats = np.log2(_USUAL_LEAD / np.maximum(lead_in_pots, 1e-3))
    points = _MIDDLE + _FOR_TEMPTATION * (tempted - _USUAL_TEMPTATION) + _FOR_HALF_THE_LEAD * narrowness
    return np.clip(points, EASIEST, HARDEST)
