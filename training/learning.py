"""Turns a turn's lessons into the direction in which each weight should move."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from engine.rules.state import Street
from engine.strategy.inputs import INPUTS, PREFLOP_INPUTS, SITUATION_AT
from engine.strategy.menu import FOLDS, MENU, MOST, SMALL, STAYS
from engine.strategy.network import Model, Network, activations, log_chances
from engine.strategy.situation import Singles
from training.compiled import Record
from training.selfplay import Lesson, Turn

_PREFLOP = (PREFLOP_INPUTS, 160, 128, 96, 2 * MENU)
_POSTFLOP = (INPUTS, 224, 160, 128, 2 * MENU)
_NORMS = (INPUTS - SITUATION_AT, 64, 48, MENU)

_STEADINESS = 0.025
_CURIOSITY = 0.0005  # A steady pull toward every action, so that one that was given up can come back.
_VALUE_WEIGHT = 0.7
# Among actions that are worth about the same, good players seldom choose these. Each is a share of the usual.
_LEADING_OUT, _LIMPING, _OVERBETTING = 0.04, 0.03, 0.15
_BETTING = 3  # After the flop they would rather bet than check, as people fold more than they should.


def untrained(rng: Generator) -> Model:
    def network(widths: tuple[int, ...]) -> Network:
        layers = [rng.normal(0, (1.5 / a) ** 0.5, (a + 1, b)).astype(np.float32) for a, b in pairwise(widths)]
        layers[-1][:] = 0
        return layers

    return Model(network(_PREFLOP), network(_POSTFLOP), network(_NORMS), np.zeros(len(Street), np.float32))


def directions(model: Model, averaged: Model, turn: Turn, looseness: float) -> list[Singles]:
    """For every layer of the three networks, in order."""
    passed = activations(model.norms, turn.sound_rows[:, SITUATION_AT:])
    usual = np.exp(log_chances(passed[-1], turn.sound_decisions["allowed"]))
    return [
        *_from_lesson(model.preflop, averaged.preflop, turn.preflop, looseness),
        *_from_lesson(model.postflop, averaged.postflop, turn.postflop, looseness),
        *_backwards(model.norms, passed, turn.sound_decisions["chances"] - usual),
    ]


def _from_lesson(network: Network, averaged: Network, lesson: Lesson, looseness: float) -> list[Singles]:
    """Scores move toward the actions that gained more than the rest, and values toward what was gained.

    Each unit of log-odds away from the habit costs `looseness`, and each away from the recent average costs
    `_STEADINESS`. Without these the players would chase one another in circles, from always bluffing to
    always calling to never bluffing.
    """
    decisions, gains = lesson.decisions, lesson.gains
    allowed, units, pot = decisions["allowed"], decisions["units"], decisions["pot"][:, None]
    rows = lesson.rows[:, : len(network[0]) - 1]
    passed = activations(network, rows)
    logs, habit = log_chances(passed[-1][:, :MENU], allowed), _habit(decisions)
    chances, lately = np.exp(logs), log_chances(activations(averaged, rows)[-1][:, :MENU], allowed)

    scale = pot * (1 + decisions["behind"][:, None] / pot) ** 0.25  # Deep stacks make a trial noisier.
    worth = gains / scale - looseness * (logs - habit) - _STEADINESS * (logs - lately)
    advantage = worth - (chances * worth).sum(axis=1, keepdims=True)
    scores = chances * advantage + _CURIOSITY * (np.exp(habit) - chances)

    values = (gains / np.maximum(units, 1) - passed[-1][:, MENU:]) * (units > 0)
    values[:, FOLDS] = 0
    return _backwards(network, passed, np.hstack([scores, _VALUE_WEIGHT * values]))


def _habit(decisions: Record) -> Singles:
    """How to play when the actions are worth the same: the sizes of wager share one part among them."""
    allowed = decisions["allowed"]
    shares = allowed.astype(np.float32)
    shares[:, MOST] *= np.where(decisions["behind"] > 4 * decisions["pot"], _OVERBETTING, 1)
    shares[:, SMALL:] /= np.maximum(shares[:, SMALL:].sum(axis=1, keepdims=True), 1e-6)
    shares[decisions["unbet"], SMALL:] *= _BETTING
    shares[decisions["leader_waiting"], SMALL:] *= _LEADING_OUT
    shares[decisions["limps"], STAYS] *= _LIMPING
    return log_chances(np.log(shares + 1e-9), allowed)


def _backwards(network: Network, passed: list[Singles], wanted: Singles) -> list[Singles]:
    """Backpropagation: from how the outputs should change to how each layer should."""
    changes = []
    for depth in reversed(range(len(network))):
        changes.append(np.vstack([passed[depth].T @ wanted, wanted.sum(axis=0)]))
        if depth:
            wanted = wanted @ network[depth][:-1].T
            wanted *= passed[depth] > 0
    return changes[::-1]
