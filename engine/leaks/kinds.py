"""Sorts the decisions that were marked down into leaks, each of which has one cure."""

from enum import StrEnum

from engine.coach.review import Fault
from engine.rules.state import WAGERS, Action, Hand, Kind


class LeakKind(StrEnum):
    """Names a leak."""

    # Before the flop.
    LIMPS = "limps"
    WEAK_RAISES = "weak raises"
    CALLS_RAISES = "calls raises"
    FOLDS_EARLY = "folds early"
    MISSED_RAISES = "missed raises"
    # After it.
    CALLS_BETS = "calls bets"
    FOLDS_TO_BETS = "folds to bets"
    MISSED_BETS = "missed bets"
    OVERPLAYS = "overplays"
    BAD_BLUFFS = "bad bluffs"
    # At any time.
    FREE_FOLDS = "free folds"
    TOO_LARGE = "too large"
    TOO_SMALL = "too small"


_BEFORE_AND_AFTER_THE_FLOP = {
    Fault.WEAK_START: (LeakKind.WEAK_RAISES, LeakKind.OVERPLAYS),
    Fault.LOOSE_CALL: (LeakKind.CALLS_RAISES, LeakKind.CALLS_BETS),
    Fault.TIMID_FOLD: (LeakKind.FOLDS_EARLY, LeakKind.FOLDS_TO_BETS),
    Fault.MISSED_BET: (LeakKind.MISSED_RAISES, LeakKind.MISSED_BETS),
    Fault.OVERPLAY: (LeakKind.WEAK_RAISES, LeakKind.OVERPLAYS),
    Fault.BAD_BLUFF: (LeakKind.WEAK_RAISES, LeakKind.BAD_BLUFFS),
    Fault.FREE_FOLD: (LeakKind.FREE_FOLDS, LeakKind.FREE_FOLDS),
    Fault.TOO_LARGE: (LeakKind.TOO_LARGE, LeakKind.TOO_LARGE),
    Fault.TOO_SMALL: (LeakKind.TOO_SMALL, LeakKind.TOO_SMALL),
}


def kind_of(before: Hand, action: Action, fault: Fault) -> LeakKind:
    """Returns the leak that a fault belongs to. A limp is one leak, whether a raise or a fold was better."""
    if action.kind is Kind.CALL and not before.board and not any(each.kind in WAGERS for each in before.log):
        return LeakKind.LIMPS
    return _BEFORE_AND_AFTER_THE_FLOP[fault][bool(before.board)]
