"""Says where each theme's puzzles are looked for."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.cards import Cards
from engine.coach.review import Fault
from engine.odds.ranges import ANY_HAND
from engine.puzzles.puzzle import Reputation, Theme
from engine.rules.state import Kind, Street
from engine.strategy.holdings import made_holdings, rough_outs, weak_holdings
from engine.strategy.menu import PUSH_OR_FOLD, at_stake
from engine.strategy.network import Flags
from engine.strategy.situation import Situation

# The four kinds of answer. A bet counts as a raise.
KINDS = FOLD, CHECK, CALL, RAISE = Kind.FOLD, Kind.CHECK, Kind.CALL, Kind.RAISE
_DEEP = 25  # In big blinds.


def _any_hand(_board: Cards) -> Flags:
    return ANY_HAND > 0


@dataclass(frozen=True, slots=True)
class Scope:
    """Describes the tables that a theme is played at, and the decisions and holdings that belong to it."""

    kinds: tuple[Kind, ...]  # Those that can be the answer.
    streets: tuple[Street, ...]
    fits: Callable[[Situation], bool]
    holdings: Callable[[Cards], Flags] = _any_hand
    seats: tuple[int, ...] = (2, 3, 4, 6)
    depths: tuple[int, ...] = (30, 50, 100)  # In big blinds.
    reputations: tuple[Reputation, ...] = (Reputation.UNKNOWN,)
    wagers: int = 0  # How many are encouraged on its streets.


def _depth(spot: Situation) -> float:
    return at_stake(spot) / spot.big_blind


def _may_bet(spot: Situation) -> bool:
    return not spot.to_call and spot.most > 0


def _draws(board: Cards) -> Flags:
    return (rough_outs(board) > 0) & ~made_holdings(board)


def _nothing_much(board: Cards) -> Flags:
    return np.logical_and(weak_holdings(board), ~made_holdings(board))


SCOPES = {
    Theme.STARTING_HANDS: Scope(
        (FOLD, RAISE),
        (Street.PREFLOP,),
        lambda spot: not spot.wagers and _depth(spot) >= _DEEP,
        seats=(4, 6, 6, 8),
        depths=(50, 100),
    ),
    Theme.FACING_A_RAISE: Scope(
        (FOLD, CALL, RAISE),
        (Street.PREFLOP,),
        lambda spot: spot.wagers in (1, 2) and _depth(spot) >= 1.5 * PUSH_OR_FOLD,
        seats=(3, 4, 6),
        depths=(20, 20, 25, 50, 100),
        wagers=2,
    ),
    Theme.PUSH_OR_FOLD: Scope(
        (FOLD, CALL, RAISE),
        (Street.PREFLOP,),
        lambda spot: spot.to_call > 0 and spot.wagers < 2 and _depth(spot) <= PUSH_OR_FOLD,
        depths=(6, 8, 9),
    ),
    Theme.DRAWS: Scope(
        (FOLD, CALL),
        (Street.FLOP, Street.TURN),
        lambda spot: spot.to_call > 0,
        _draws,
        depths=(15, 20, 30),
        wagers=1,
    ),
    Theme.VALUE_BETTING: Scope((CHECK, RAISE), (Street.FLOP, Street.RIVER), _may_bet, made_holdings),
    Theme.RIVER_CALLS: Scope(
        (FOLD, CALL, RAISE), (Street.RIVER,), lambda spot: spot.to_call > 0, depths=(15, 20, 30, 50), wagers=1
    ),
    Theme.BLUFFING: Scope(
        (CHECK, RAISE),
        (Street.FLOP, Street.RIVER),
        lambda spot: _may_bet(spot) and spot.rivals == 1 and not spot.leader_waiting,
        _nothing_much,
        reputations=(Reputation.FOLDS, Reputation.CALLS),
    ),
}

# The theme that works on each kind of fault. Folding when a check is free needs none.
REMEDIES = {
    Fault.WEAK_START: Theme.STARTING_HANDS,
    Fault.LOOSE_CALL: Theme.DRAWS,
    Fault.TIMID_FOLD: Theme.RIVER_CALLS,
    Fault.MISSED_BET: Theme.VALUE_BETTING,
    Fault.OVERPLAY: Theme.VALUE_BETTING,
    Fault.BAD_BLUFF: Theme.BLUFFING,
    Fault.TOO_LARGE: Theme.VALUE_BETTING,
    Fault.TOO_SMALL: Theme.VALUE_BETTING,
}


def kind_of(kind: Kind) -> Kind:
    return RAISE if kind is Kind.BET else kind
