"""What each action would have been worth, found by trying it on a copy of the hand."""

import numpy as np
from numpy.random import Generator

from engine.odds.evaluator import Ints
from engine.rules.settings import MAX_SEATS
from engine.strategy.menu import FOLDS, MENU, STAYS
from engine.strategy.network import Model
from engine.strategy.situation import Singles
from training.cards import LOOKUP, payout
from training.compiled import Record, compiled
from training.decisions import decide, pick
from training.simulator import NOBODY, RIVER, act

# An action that is seldom chosen is seldom tried. The model's own value stands in for it.
_RARE, _RARE_TRIED = 0.02, 0.3
_PLAYED_ON = 0.5  # The chance that a trial goes on into each further street.
_TRIAL = np.dtype(
    [
        *((name, np.int64) for name in ("decision", "choice", "seat", "last_street")),
        ("baseline", np.float64),  # The stack before the action, plus the luck of the seat's later choices.
    ]
)


def play_out(
    model: Model,
    hands: Record,
    which: Ints,
    decisions: Record,
    deals: Record,
    tables: Record,
    rng: Generator,
    *,
    to_the_end: bool = False,
) -> Singles:
    """The chips that each action gains over folding, for the hands numbered in `which`.

    A trial stops at the actor's first turn on a later street, and takes the model's own value there.
    That is far less noisy than playing on, and rests in the end on the river, which is played in full.
    """
    tried = (decisions["chances"] > _RARE) | (rng.random((len(which), MENU)) < _RARE_TRIED) | to_the_end
    decided, choices = np.nonzero((tried & (decisions["units"] > 0))[:, STAYS:])
    homes = which[decided]
    copies, trials = hands.take(homes), np.empty(len(homes), _TRIAL)
    trials["decision"], trials["choice"], trials["seat"] = decided, choices + STAYS, copies["actor"]
    further = RIVER if to_the_end else rng.geometric(1 - _PLAYED_ON, len(which))[decided] - 1
    trials["last_street"] = copies["street"] + further
    gains: Singles = decisions["values"].copy()
    going = _begin(copies, trials, decisions, homes, deals, LOOKUP, gains)
    while len(going):
        batch = decide(model, copies, going, homes, deals, tables)
        luck = rng.random(len(which))  # The same for every action of a decision, so that they compare fairly.
        going = _go_on(copies, trials, batch.which, batch.decisions, luck, homes, deals, LOOKUP, gains)
    return gains


@compiled
def _begin(
    copies: Record,
    trials: Record,
    decisions: Record,
    homes: Ints,
    deals: Record,
    lookup: Record,
    gains: Singles,
) -> Ints:
    going, ranks = np.zeros(len(trials), np.bool_), np.zeros(MAX_SEATS, np.int64)
    for number in range(len(trials)):
        hand, trial = copies[number], trials[number]
        trial.baseline = hand.stack[trial.seat]
        act(hand, False, decisions[trial.decision].wagers[trial.choice])
        going[number] = _goes_on(hand, trial, deals[homes[number]], lookup, ranks, gains)
    return np.flatnonzero(going)


@compiled
def _go_on(
    copies: Record,
    trials: Record,
    which: Ints,
    decisions: Record,
    luck: Record,
    homes: Ints,
    deals: Record,
    lookup: Record,
    gains: Singles,
) -> Ints:
    going, ranks = np.zeros(len(trials), np.bool_), np.zeros(MAX_SEATS, np.int64)
    for index, number in enumerate(which):
        hand, trial, decision = copies[number], trials[number], decisions[index]
        choice = pick(decision.chances, luck[trial.decision])
        if hand.actor == trial.seat:
            expected = 0.0
            for each in range(MENU):
                expected += decision.chances[each] * decision.values[each]
            if hand.street > trial.last_street:
                gains[trial.decision, trial.choice] = hand.stack[trial.seat] + expected - trial.baseline
                continue
            trial.baseline += decision.values[choice] - expected
        act(hand, choice == FOLDS, decision.wagers[choice])
        going[number] = _goes_on(hand, trial, deals[homes[number]], lookup, ranks, gains)
    return np.flatnonzero(going)


@compiled
def _goes_on(hand: Record, trial: Record, deal: Record, lookup: Record, ranks: Ints, gains: Singles) -> bool:
    """If the trial is over, note what it gained."""
    if hand.actor != NOBODY and not hand.folded[trial.seat]:
        return True
    won = payout(hand, deal, trial.seat, lookup, ranks)
    gains[trial.decision, trial.choice] = hand.stack[trial.seat] + won - trial.baseline
    return False
