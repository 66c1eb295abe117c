"""Describes a decision as the row of numbers that the network reads. Each is scaled to be of the order of 1.

A row holds the reads, the cards, the situation, this round's betting, and then the earlier rounds'. Training
compiles `flags` and `measures` with Numba, so they keep to plain arithmetic.
"""

import math

import numpy as np

from engine.strategy.holdings import CARD_INPUTS
from engine.strategy.menu import at_stake
from engine.strategy.reads import Trait
from engine.strategy.situation import COUNTED, Singles, Situation

# The strategy makes no huge wagers, so the network is not told the last trait, which is who calls them.
TRAITS_TOLD = len(Trait) - 1
_READ_INPUTS = 3 * TRAITS_TOLD  # Of the chief rival, and the mean and the highest of the other rivals'.
_FLAGS, _MEASURES = 25, 21
ROUND_INPUTS = 3 * len(COUNTED)  # Of the actor, the chief rival, and the other rivals together.

MOST_COUNTED = 5

CARDS_AT = _READ_INPUTS
SITUATION_AT = CARDS_AT + CARD_INPUTS
MEASURES_AT = SITUATION_AT + _FLAGS
ROUNDS_AT = MEASURES_AT + _MEASURES
PREFLOP_INPUTS = ROUNDS_AT + ROUND_INPUTS
INPUTS = ROUNDS_AT + 4 * ROUND_INPUTS

# For each street, the rounds in the order that a row holds them: this one, the first, and then backwards.
ROUND_ORDER = ((0, -1, -1, -1), (1, 0, -1, -1), (2, 0, 1, -1), (3, 0, 2, 1))


def flags(spot: Situation) -> tuple[bool, ...]:
    return (
        spot.street > 0,
        spot.street == 1,
        spot.street == 2,
        spot.street == 3,
        spot.limit,
        spot.pot_limit,
        spot.to_call > 0,
        spot.most > 0,
        min(spot.reach, spot.chief_reach) <= spot.bet + spot.to_call,
        # Who is in, and where they sit.
        spot.seats == 2,
        spot.rivals == 1,
        spot.waiting == 0,
        spot.later == 0,
        spot.all_in > 0,
        spot.place == 0,
        spot.place == 1,
        spot.chief_place == 0,
        spot.chief_place == 1,
        spot.chief_later,
        # Who has been betting.
        spot.wagers > 0,
        spot.wagers > 1,
        spot.wagers > 2,
        spot.leads,
        spot.leader_waiting,
        spot.invested,
    )


def measures(spot: Situation) -> tuple[float, ...]:
    blind, pot = spot.big_blind, spot.pot + spot.to_call
    matched, deepest = spot.bet + spot.to_call, at_stake(spot)
    with_chief = min(spot.reach, spot.chief_reach)
    depth = (spot.paid - spot.bet + deepest) / blind
    return (
        min(spot.least_bet / pot, 1.0),
        min(spot.forced / blind - 1.5, 3.0),
        # How deep the chips are.
        math.log(spot.pot / blind) - 2,
        math.log1p(depth) - 3,
        min(8 / (depth + 1), 3.0),
        math.log1p(max(0, with_chief) / blind) - 3,
        math.log1p(max(0, min(spot.reach, spot.shortest_reach)) / blind) - 3,
        math.log1p(max(0, deepest - matched) / pot) - 1.5,
        math.log1p(max(0, with_chief - matched) / pot) - 1.5,
        2 * pot / (pot + max(0, with_chief - matched)) - 0.5,
        # The price.
        5 * spot.to_call / pot,
        20 * max(0.0, spot.to_call / pot - 0.4),
        math.log1p(spot.to_call / blind) / 2,
        2 * spot.to_call / max(1, deepest - spot.bet, spot.to_call),
        3 * spot.paid / pot,
        # The crowd. Tables larger than ten look like ten.
        min(spot.rivals - 1, 8) / 2,
        math.log1p(min(spot.waiting, 9)),
        min(spot.later, 9) / 2,
        math.log1p(min(spot.place, 9)) - 1,
        math.log1p(min(spot.chief_place, 9)) - 1,
        min(spot.limpers, 4) / 2,
    )


def public_row(spot: Situation, counts: Singles, actor: int, chief: int, others: list[int]) -> Singles:
    """Returns a row with no reads and no cards."""
    row = np.zeros(INPUTS, np.float32)
    row[SITUATION_AT:ROUNDS_AT] = flags(spot) + measures(spot)
    order = ROUND_ORDER[spot.street][: spot.street + 1]
    parties = np.array([counts[actor], counts[chief], counts[others].sum(axis=0)])
    played = np.minimum(parties[:, order], MOST_COUNTED).swapaxes(0, 1).ravel()
    row[ROUNDS_AT : ROUNDS_AT + len(played)] = played
    return row


def read_inputs(leanings: Singles, chief: int, others: list[int]) -> Singles:
    """Encodes the reads as inputs. `leanings` has a row for each seat."""
    told = leanings[:, :TRAITS_TOLD]
    rest = told[others] if others else np.zeros((1, TRAITS_TOLD), np.float32)
    return np.concatenate([told[chief], rest.sum(axis=0) / len(rest), rest.max(axis=0)])
