"""Works out what is certain of a hand, from counting every holding that a rival could have."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np

from engine.cards import DECK, FULL_BOARD, Cards
from engine.odds.ranges import ANY_HAND, holding_index, without
from engine.rules.betting import legal_actions
from engine.rules.state import Action, Kind
from engine.rules.views import SeatView
from engine.strategy.holdings import made_ranks
from engine.strategy.menu import SMALLEST_BET, size_in_pots
from engine.strategy.policy import decision_in

# With more ties than these shares of all holdings, a split pot is a real prospect and has to be weighed.
_FEW_TIES_WITH_THE_WORST, _FEW_TIES_WITH_THE_BEST = 0.1, 0.03


@dataclass(frozen=True, slots=True)
class Facts:
    cannot_lose: bool = False  # Whatever the others hold, and whatever comes.
    at_best_ties: bool = False  # On the river, it beats no holding.
    cannot_win: bool = False  # That, and ties are too few to pay for the call.
    must_wager: bool = False  # It is last to act on the river, with the nuts.
    free_check: bool = False

    def rule_out(self, action: Action) -> bool:
        if action.kind is Kind.FOLD:
            return self.cannot_lose or self.free_check
        if action.kind in (Kind.CHECK, Kind.CALL):
            return self.must_wager or self.cannot_win
        return False


def facts_of(view: SeatView) -> Facts:
    hand, legal = view.hand, legal_actions(view.hand)
    if not hand.board:
        return Facts(free_check=not legal.to_call)
    behind, level, ahead = standing(view.cards, hand.board)
    on_the_river = len(hand.board) == FULL_BOARD
    cannot_lose = not behind and _stays_best(view.cards, hand.board)
    at_best_ties = on_the_river and not ahead
    price = legal.to_call / (hand.pot + legal.to_call)
    spot = decision_in(hand).spot
    may_gain = legal.wager is not None and (spot.limit or size_in_pots(spot, legal.most) >= SMALLEST_BET)
    is_last = on_the_river and may_gain and not spot.waiting
    return Facts(
        cannot_lose,
        at_best_ties,
        cannot_win=at_best_ties and level <= _FEW_TIES_WITH_THE_WORST and level / 2 < price,
        must_wager=is_last and cannot_lose and level <= _FEW_TIES_WITH_THE_BEST,
        free_check=not legal.to_call,
    )


def standing(cards: Cards, board: Cards) -> tuple[float, float, float]:
    """Returns the shares of all other holdings that this one is now behind, level with, and ahead of."""
    ranks = made_ranks(board)
    leads = np.sign(ranks[holding_index(cards)] - ranks[without(ANY_HAND, cards + board) > 0])
    behind, level, ahead = (np.bincount(leads + 1, minlength=3) / len(leads)).tolist()
    return behind, level, ahead


@lru_cache(maxsize=16)
def _stays_best(cards: Cards, board: Cards) -> bool:
    unseen = [card for card in DECK if card not in cards + board]
    rest = combinations(unseen, FULL_BOARD - len(board))
    return not any(standing(cards, board + more)[0] for more in rest)
