"""Reads, compiled. It follows `engine.strategy.reads`, and the tests hold it to that."""

import numpy as np

from engine.rules.settings import MAX_SEATS
from engine.strategy.evidence import NO_TRAIT, TRAITS, evidence
from engine.strategy.reads import DRIFT, PRIOR, RELATED, SHIFTS, SPILL, STRANGER
from engine.strategy.situation import Situation
from training.compiled import Record, compiled

LEANINGS = ("leanings", np.float32, (MAX_SEATS, len(TRAITS)))  # By seat, as they stood at the deal.

_PRIOR = np.array(PRIOR) / sum(PRIOR)
BELIEFS_AT_FIRST = np.tile(_PRIOR, (len(TRAITS), 1))
_SHIFTS = np.array(SHIFTS)
_FACTORS = np.exp(_SHIFTS)
# How much evidence of the row's trait says about the column's.
_BEARING = np.array(
    [[1 if a is b else SPILL * any({a, b} <= group for group in RELATED) for b in TRAITS] for a in TRAITS]
)


@compiled
def observe(beliefs: Record, spot: Situation, usual: Record, folded: bool, to: int) -> None:
    """Update one player's beliefs by Bayes' rule."""
    for shown, rate, did in evidence(spot, usual, folded, to):
        for trait in range(len(beliefs)):
            weight = 0 if shown == NO_TRAIT else _BEARING[shown, trait]
            if not weight:
                continue
            belief, total = beliefs[trait], 0.0
            for shift in range(len(belief)):
                theirs = rate * _FACTORS[shift] / (1 - rate + rate * _FACTORS[shift])
                belief[shift] *= (theirs if did else 1 - theirs) ** weight
                total += belief[shift]
            for shift in range(len(belief)):
                belief[shift] = (1 - DRIFT * weight) * belief[shift] / total + DRIFT * weight * _PRIOR[shift]


@compiled
def publish(table: Record) -> None:
    """As in play, what a hand shows is taken in only when the next is dealt."""
    for seat in range(table.seats):
        beliefs = table.beliefs[(seat + table.button) % table.seats]
        for trait in range(len(beliefs)):
            mean = 0.0
            for shift in range(len(_SHIFTS)):
                mean += beliefs[trait, shift] * _SHIFTS[shift]
            table.leanings[seat, trait] = (mean - STRANGER) / 2
