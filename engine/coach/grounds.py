"""Works out why the Hint advises what it does.

Each ground is chosen by facts of the spot, so that it is true of it.
"""

from enum import Enum, auto

from engine.appraisal.appraisal import has_dry_side_pot
from engine.appraisal.facts import facts_of
from engine.cards import RANKS, rank_of
from engine.coach.choosing import PREMIUM, WELL_AHEAD
from engine.coach.draws import draw_of, has_strong_draw
from engine.coach.hint import Hint
from engine.coach.makeup import Group
from engine.rules.state import WAGERS, Kind, Street
from engine.rules.views import SeatView
from engine.strategy.evidence import faces_a_shove
from engine.strategy.menu import SHORT, at_stake
from engine.strategy.policy import decision_in
from engine.strategy.situation import Situation
from engine.strategy.starting_hands import top_share

_AHEAD, _FAIR = 0.6, 0.35
_QUEEN, _TEN = RANKS.index("Q"), RANKS.index("T")


class Ground(Enum):
    # By the facts
    CANNOT_WIN = auto()
    CANNOT_LOSE = auto()
    SURE_SPLIT = auto()
    THE_NUTS = auto()
    # To fold
    TOO_WEAK_FOR_THE_SEAT = auto()
    KICKER_TROUBLE = auto()
    HUGE_BET = auto()
    DRAW_TOO_DEAR = auto()
    BELOW_THE_PRICE = auto()
    PRIZES_AT_RISK = auto()
    PUSHED_OUT_LATER = auto()
    BEATEN_BY_THOSE_BEHIND = auto()
    CALL_COSTS = auto()
    NOTHING_TO_GAIN = auto()
    # To call
    DRAW_PRICED_IN = auto()
    CATCHES_BLUFFS = auto()
    ABOVE_THE_PRICE = auto()
    KEEPS_WEAKER_HANDS_IN = auto()
    HOPES_FOR_A_SET = auto()
    PAID_LATER = auto()
    OTHERS_ADD_TO_THE_POT = auto()
    CALL_PAYS = auto()
    BREAKS_EVEN = auto()
    # To check
    FREE_FLOP = auto()
    DRY_SIDE_POT = auto()
    LET_THE_LEADER_BET = auto()
    FREE_CARD = auto()
    FREE_SHOWDOWN = auto()
    BEHIND = auto()
    MIDDLING = auto()
    TRAP = auto()
    FEW_WORSE_HANDS_CALL = auto()
    # To bet or raise
    SHORT_STACK = auto()
    COMMITTED = auto()
    GOOD_FOR_THE_SEAT = auto()
    ON_THE_BUTTON = auto()
    OVER_LIMPERS = auto()
    PREMIUM = auto()
    AHEAD = auto()
    CHARGES_DRAWS = auto()
    LAST_VALUE = auto()
    STRONG_DRAW = auto()
    GOOD_SHARE = auto()
    MORE_THAN_ITS_SHARE = auto()


class Figure(Enum):
    """Says which figure to set beside the price, so that comparing the two gives the advice."""

    NONE = auto()  # Nobody has bet, and several are yet to say whether they are in.
    SHOWDOWN = auto()
    RETURNS = auto()  # What a call wins back in the end.
    EVEN = auto()  # A call wins back about its price.


def spot_of(view: SeatView) -> Situation:
    return decision_in(view.hand).spot


def figure_for(view: SeatView, advice: Hint) -> Figure:
    spot, goes_on = spot_of(view), advice.action.kind is not Kind.FOLD
    if not spot.street and not spot.wagers and spot.waiting > 1:
        return Figure.NONE

    def bears_out(share: float) -> bool:
        shown, price = round(100 * share), round(100 * advice.price)  # As the reader sees them.
        return shown > price if goes_on else shown < price

    if not spot.to_call or advice.action.kind in WAGERS or bears_out(advice.chance):
        return Figure.SHOWDOWN
    return Figure.RETURNS if bears_out(advice.returns) else Figure.EVEN


def ground_for(view: SeatView, advice: Hint) -> Ground:
    spot, kind, facts = spot_of(view), advice.action.kind, facts_of(view)
    if kind is Kind.FOLD:
        return Ground.CANNOT_WIN if facts.cannot_win else _to_fold(view, spot, advice)
    if facts.cannot_lose and facts.at_best_ties:
        return Ground.SURE_SPLIT
    if kind is Kind.CHECK:
        return _to_check(view, spot, advice)
    if facts.cannot_lose:
        return Ground.THE_NUTS if kind in WAGERS else Ground.CANNOT_LOSE
    return _to_wager(view, spot, advice) if kind in WAGERS else _to_call(view, spot, advice)


def _to_fold(view: SeatView, spot: Situation, advice: Hint) -> Ground:
    figure, (low, high) = figure_for(view, advice), sorted(map(rank_of, view.cards))
    if advice.by_chips:
        return Ground.PRIZES_AT_RISK
    if figure is Figure.NONE or not (spot.street or spot.wagers or not spot.waiting):
        return Ground.TOO_WEAK_FOR_THE_SEAT
    if figure is Figure.EVEN:
        return Ground.NOTHING_TO_GAIN
    if figure is Figure.RETURNS and not _more_bets_can_come(view, spot, advice):
        return Ground.BEATEN_BY_THOSE_BEHIND if spot.waiting else Ground.CALL_COSTS
    if not spot.street and spot.wagers and low < _TEN and high >= _QUEEN and not faces_a_shove(spot):
        return Ground.KICKER_TROUBLE
    if figure is Figure.RETURNS:
        return Ground.PUSHED_OUT_LATER
    if (
        faces_a_shove(spot)
        and _share(advice, Group.STRONG, Group.TOP_PAIR, Group.BIG_PAIRS, Group.HIGH_CARDS) > _AHEAD
    ):
        return Ground.HUGE_BET
    return Ground.DRAW_TOO_DEAR if draw_of(view.cards, view.hand.board) else Ground.BELOW_THE_PRICE


def _to_call(view: SeatView, spot: Situation, advice: Hint) -> Ground:
    figure, later = figure_for(view, advice), _more_bets_can_come(view, spot, advice)
    if figure is Figure.EVEN:
        return Ground.BREAKS_EVEN
    if figure is Figure.SHOWDOWN:
        if advice.chance >= WELL_AHEAD and spot.most:
            return Ground.KEEPS_WEAKER_HANDS_IN
        if advice.chance < 1 / 2 and draw_of(view.cards, view.hand.board):
            return Ground.DRAW_PRICED_IN
        catches = spot.street == Street.RIVER and advice.chance < 1 / 2 and not facts_of(view).at_best_ties
        return Ground.CATCHES_BLUFFS if catches else Ground.ABOVE_THE_PRICE
    if later and not spot.street and rank_of(view.cards[0]) == rank_of(view.cards[1]):
        return Ground.HOPES_FOR_A_SET
    if later and figure is Figure.RETURNS:
        return Ground.PAID_LATER
    return Ground.OTHERS_ADD_TO_THE_POT if spot.waiting else Ground.CALL_PAYS


def _to_check(view: SeatView, spot: Situation, advice: Hint) -> Ground:
    if not spot.street:
        return Ground.FREE_FLOP
    if has_dry_side_pot(view) and advice.chance < WELL_AHEAD:
        return Ground.DRY_SIDE_POT
    if advice.chance < max(_FAIR, 0.9 / (len(advice.against) + 1)):
        if spot.street == Street.RIVER and not spot.waiting:
            return Ground.FREE_SHOWDOWN
        return Ground.FREE_CARD if draw_of(view.cards, view.hand.board) else Ground.BEHIND
    if spot.leader_waiting:
        return Ground.LET_THE_LEADER_BET
    if advice.chance < WELL_AHEAD:
        return Ground.MIDDLING
    return Ground.TRAP if spot.waiting else Ground.FEW_WORSE_HANDS_CALL


def _to_wager(view: SeatView, spot: Situation, advice: Hint) -> Ground:
    if not spot.street:
        if advice.action.to >= at_stake(spot) and not spot.limit:
            return Ground.SHORT_STACK if at_stake(spot) <= SHORT * spot.big_blind else Ground.COMMITTED
        if top_share(view.cards) <= PREMIUM:
            return Ground.PREMIUM
        if not spot.wagers and not spot.all_in:
            if spot.limpers:
                return Ground.OVER_LIMPERS
            return Ground.GOOD_FOR_THE_SEAT if spot.later else Ground.ON_THE_BUTTON
    if advice.chance >= (_AHEAD if len(advice.against) == 1 else 1 / 2):
        if spot.street == Street.RIVER:
            return Ground.LAST_VALUE
        return Ground.CHARGES_DRAWS if _share(advice, Group.DRAWS) >= 0.15 else Ground.AHEAD
    if spot.all_in:  # No fold can win the whole pot.
        return Ground.MORE_THAN_ITS_SHARE
    return Ground.STRONG_DRAW if has_strong_draw(view.cards, view.hand.board) else Ground.GOOD_SHARE


def _more_bets_can_come(view: SeatView, spot: Situation, advice: Hint) -> bool:
    with_chips = any(view.hand.seats[seat].stack for seat in advice.against)
    return spot.street < Street.RIVER and at_stake(spot) > spot.bet + spot.to_call and with_chips


def _share(advice: Hint, *groups: Group) -> float:
    return sum(advice.makeup.shares.get(group, 0) for group in groups) if advice.makeup else 0
