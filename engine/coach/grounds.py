"""Why the Hint advises what it does. Each ground is chosen by facts of the spot, so that it is true of it."""

from enum import Enum, auto

from engine.coach.draws import draw_of
from engine.coach.hint import WELL_AHEAD, Hint
from engine.rules.ranking import Category, category_of, deciding_ranks, strength
from engine.rules.state import WAGERS, Kind
from engine.rules.views import SeatView
from engine.strategy.menu import at_stake
from engine.strategy.situation import Situation, situation_of, story_of
from engine.strategy.starting_hands import top_share

_FEW_BIG_BLINDS = 15
_PREMIUM = 0.05


class Ground(Enum):
    # To fold
    TOO_WEAK_FOR_THE_SEAT = auto()
    BELOW_THE_PRICE = auto()
    PUSHED_OUT_LATER = auto()
    BEATEN_BY_THOSE_BEHIND = auto()
    SIDE_POTS_COST = auto()
    NOTHING_TO_GAIN = auto()
    # To call
    ABOVE_THE_PRICE = auto()
    KEEPS_WEAKER_HANDS_IN = auto()
    PAID_LATER = auto()
    OTHERS_ADD_TO_THE_POT = auto()
    SIDE_POTS_PAY = auto()
    BREAKS_EVEN = auto()
    # To check
    FREE_FLOP = auto()
    LET_THE_LEADER_BET = auto()
    FREE_CARD = auto()
    BEHIND = auto()
    MIDDLING = auto()
    TRAP = auto()
    FEW_WORSE_HANDS_CALL = auto()
    # To bet or raise
    SHORT_STACK = auto()
    GOOD_FOR_THE_SEAT = auto()
    PREMIUM = auto()
    AHEAD = auto()
    STRONG_DRAW = auto()
    GOOD_SHARE = auto()


class Figure(Enum):
    """Which chance to set beside the price, so that the two bear out the advice."""

    NONE = auto()  # Nobody has bet, and several are yet to say whether they are in.
    SHOWDOWN = auto()
    RETURNS = auto()  # What a call wins back in the end, as well as the chance at a showdown.
    EVEN = auto()  # A call wins back about its price.


def spot_of(view: SeatView) -> Situation:
    return situation_of(view.hand, story_of(view.hand))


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
    spot, kind = spot_of(view), advice.action.kind
    if kind is Kind.CHECK:
        return _to_check(view, spot, advice)
    if kind in WAGERS:
        return _to_wager(view, spot, advice)
    folds = kind is Kind.FOLD
    match figure_for(view, advice):
        case Figure.NONE:
            return Ground.TOO_WEAK_FOR_THE_SEAT if folds else Ground.OTHERS_ADD_TO_THE_POT
        case Figure.EVEN:
            return Ground.NOTHING_TO_GAIN if folds else Ground.BREAKS_EVEN
        case Figure.SHOWDOWN if folds:
            return Ground.BELOW_THE_PRICE
        case Figure.SHOWDOWN:
            slow = advice.chance >= WELL_AHEAD and spot.most
            return Ground.KEEPS_WEAKER_HANDS_IN if slow else Ground.ABOVE_THE_PRICE
    if (
        len(view.hand.board) < 5
        and at_stake(spot) > spot.bet + spot.to_call
        and spot.all_in < len(advice.against)
    ):
        return Ground.PUSHED_OUT_LATER if folds else Ground.PAID_LATER
    if spot.waiting:
        return Ground.BEATEN_BY_THOSE_BEHIND if folds else Ground.OTHERS_ADD_TO_THE_POT
    return Ground.SIDE_POTS_COST if folds else Ground.SIDE_POTS_PAY


def plays_the_board(view: SeatView) -> bool:
    """Whether the pair or better that the player holds is the board's own."""
    board = view.hand.board
    if not board:
        return False
    mine, theirs = strength(view.cards + board), strength(board)
    kind = category_of(mine)
    if kind in (Category.HIGH_CARD, Category.FLUSH):
        return kind is Category.FLUSH and mine == theirs
    deciding = 2 if kind in (Category.TWO_PAIR, Category.FULL_HOUSE) else 1
    return (kind, deciding_ranks(mine)[:deciding]) == (category_of(theirs), deciding_ranks(theirs)[:deciding])


def _to_check(view: SeatView, spot: Situation, advice: Hint) -> Ground:
    if not spot.street:
        return Ground.FREE_FLOP
    if advice.chance < 0.9 / (len(advice.against) + 1):
        return Ground.FREE_CARD if draw_of(view.cards, view.hand.board) else Ground.BEHIND
    if spot.leader_waiting:
        return Ground.LET_THE_LEADER_BET
    if advice.chance < WELL_AHEAD:
        return Ground.MIDDLING
    return Ground.TRAP if spot.waiting else Ground.FEW_WORSE_HANDS_CALL


def _to_wager(view: SeatView, spot: Situation, advice: Hint) -> Ground:
    if not spot.street:
        if at_stake(spot) <= min(advice.action.to, _FEW_BIG_BLINDS * spot.big_blind) and not spot.limit:
            return Ground.SHORT_STACK
        if top_share(view.cards) <= _PREMIUM:
            return Ground.PREMIUM
        if not spot.wagers:
            return Ground.GOOD_FOR_THE_SEAT
    if advice.chance >= 0.6:
        return Ground.AHEAD
    draw = draw_of(view.cards, view.hand.board)
    return Ground.STRONG_DRAW if draw and len(draw.outs) >= 8 else Ground.GOOD_SHARE
