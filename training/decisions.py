"""Puts a batch of hands to the model, and gives how each actor would play."""

from dataclasses import dataclass

import numpy as np

from engine.odds.evaluator import Ints
from engine.strategy.holdings import CARD_INPUTS
from engine.strategy.inputs import (
    CARDS_AT,
    INPUTS,
    MEASURES_AT,
    MOST_COUNTED,
    ROUND_INPUTS,
    ROUND_ORDER,
    ROUNDS_AT,
    SITUATION_AT,
    TRAITS_TOLD,
    flags,
    measures,
)
from engine.strategy.menu import FOLDS, MENU, SMALL, at_stake, is_allowed, value_unit, wager_to
from engine.strategy.network import Model
from engine.strategy.situation import Singles
from training.compiled import Record, compiled
from training.simulator import chief_rival, situation
from training.tables import BET, RAISED, UNBET, UNRAISED

_ODD_DOUBT = 0.08  # In pots: an odd player mixes the actions that seem this close.

DECISION = np.dtype(
    [
        ("wagers", np.int64, (MENU,)),  # The total of each wager.
        ("units", np.float32, (MENU,)),
        ("allowed", np.uint8, (MENU,)),
        ("pot", np.float32),
        ("behind", np.float32),
        ("ahead", np.float32),  # The share of all holdings that are better than the actor's.
        ("wagers_made", np.int64),
        ("leader_waiting", np.bool_),
        ("limps", np.bool_),  # Whether a call would be of the big blind alone.
        ("unbet", np.bool_),  # After the flop, with nothing to call.
        ("odd", np.bool_),
        ("biases", np.float32, (MENU,)),
        # From the model.
        ("chances", np.float32, (MENU,)),
        ("values", np.float32, (MENU,)),  # In chips.
    ],
    align=True,
)


@dataclass(frozen=True, slots=True)
class Batch:
    """One row for each hand that was asked about. Those before the flop come first."""

    which: Ints
    flop_from: int
    rows: Singles
    decisions: Record


def decide(model: Model, hands: Record, which: Ints, homes: Ints, deals: Record, tables: Record) -> Batch:
    """For the hands numbered in `which`. `homes` gives every hand's place in `deals` and `tables`."""
    flopped = hands["street"][which] > 0
    which, split = np.concatenate([which[~flopped], which[flopped]]), int((~flopped).sum())
    rows, decisions = np.zeros((len(which), INPUTS), np.float32), np.empty(len(which), DECISION)
    _describe(hands, which, homes, deals, tables, rows, decisions)
    _weigh(decisions[:split], *model.judge(rows[:split], flopped=False))
    _weigh(decisions[split:], *model.judge(rows[split:], flopped=True))
    return Batch(which, split, rows, decisions)


@compiled
def pick(chances: Record, luck: float) -> int:
    """The action on which a number from 0 to 1 falls."""
    for choice in range(MENU):
        luck -= chances[choice]
        if luck < 0:
            return choice
    return int(chances.argmax())


@compiled
def _describe(
    hands: Record, which: Ints, homes: Ints, deals: Record, tables: Record, rows: Singles, decisions: Record
) -> None:
    for index in range(len(which)):
        hand, row, decision = hands[which[index]], rows[index], decisions[index]
        deal, table = deals[homes[which[index]]], tables[homes[which[index]]]
        spot, chief = situation(hand), chief_rival(hand)
        if table.watchful:
            _write_reads(row, hand, chief, table.leanings)
        for column in range(CARD_INPUTS):
            row[CARDS_AT + column] = deal.inputs[hand.actor, hand.street, column]
        for column, flag in enumerate(flags(spot)):
            row[SITUATION_AT + column] = flag
        for column, measure in enumerate(measures(spot)):
            row[MEASURES_AT + column] = measure
        _write_rounds(row, hand, chief)

        player = (hand.actor + table.button) % hand.seats
        kind = (BET if spot.wagers else UNBET) if spot.street else RAISED if spot.wagers else UNRAISED
        decision.pot, decision.behind = spot.pot, max(0, at_stake(spot) - spot.bet)
        decision.ahead = (2 - row[CARDS_AT]) / 4
        decision.wagers_made, decision.leader_waiting = spot.wagers, spot.leader_waiting
        decision.limps, decision.unbet = kind == UNRAISED and spot.to_call > 0, kind == UNBET
        decision.odd = table.odd[player]
        for choice in range(MENU):
            decision.wagers[choice] = wager_to(spot, choice) if choice >= SMALL else 0
            decision.units[choice] = value_unit(spot, choice)
            decision.allowed[choice] = is_allowed(spot, choice)
            decision.biases[choice] = table.biases[player, kind, choice] if decision.odd else 0


@compiled
def _write_reads(row: Singles, hand: Record, chief: int, leanings: Singles) -> None:
    for trait in range(TRAITS_TOLD):
        others, total, highest = 0, 0.0, -np.inf
        for seat in range(hand.seats):
            if seat != hand.actor and seat != chief and not hand.folded[seat]:
                others, total = others + 1, total + leanings[seat, trait]
                highest = max(highest, leanings[seat, trait])
        row[trait] = leanings[chief, trait]
        if others:
            row[TRAITS_TOLD + trait], row[2 * TRAITS_TOLD + trait] = total / others, highest


@compiled
def _write_rounds(row: Singles, hand: Record, chief: int) -> None:
    counted = hand.counts.shape[2]
    for seat in range(hand.seats):
        if not hand.folded[seat]:
            party = 0 if seat == hand.actor else 1 if seat == chief else 2
            for place in range(hand.street + 1):
                street, at = (
                    ROUND_ORDER[hand.street][place],
                    ROUNDS_AT + place * ROUND_INPUTS + party * counted,
                )
                for count in range(counted):
                    row[at + count] = min(row[at + count] + hand.counts[seat, street, count], MOST_COUNTED)


@compiled
def _weigh(decisions: Record, scores: Singles, values: Singles) -> None:
    """A sound player follows the scores. An odd one goes mostly by the values, bent by their biases."""
    for index in range(len(decisions)):
        decision = decisions[index]
        chances, best, total = decision.chances, -np.inf, 0.0
        for choice in range(MENU):
            decision.values[choice] = 0 if choice == FOLDS else values[index, choice] * decision.units[choice]
            chances[choice] = scores[index, choice] if decision.allowed[choice] else -np.inf
            if decision.odd and decision.units[choice]:
                worth = decision.values[choice] / decision.pot + decision.biases[choice]
                chances[choice] = worth / _ODD_DOUBT - (choice >= SMALL)  # There are several wagers.
            best = max(best, chances[choice])
        for choice in range(MENU):
            chances[choice] = np.exp(chances[choice] - best)
            total += chances[choice]
        for choice in range(MENU):
            chances[choice] /= total
