"""Measures how far the learned values are from what playing the hand out gives.

A decision from self-play is dealt again many times, with the same cards for the player and the same betting,
but with new cards for the others and for the rest of the board. Each deal is weighted by how likely the
others were to bet as they did. Two independent sets of deals give two noisy readings of the model's error,
and the mean of their product is the square of the error with the noise left out.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.cards import DECK
from engine.odds.evaluator import Ints
from engine.odds.ranges import Floats
from engine.rules.state import Street
from engine.strategy.menu import FOLDS, STAYS
from engine.strategy.network import Model
from engine.strategy.situation import Singles
from training.cards import BOARD, DEAL, deal_cards, describe_board, give_cards
from training.compiled import Record, compiled
from training.decisions import decide, pick
from training.playouts import play_out
from training.simulator import HAND, NOBODY, act
from training.tables import TABLE, next_hand

_DEALS, _RUN_OUTS = 768, 24  # In each of the two sets.
_SCOUTED, _SPOTS_ON_A_BOARD = 256, 20
_PLAYED = 0.02  # Only actions that are taken this often count: the value of a wild one need not be close.


@dataclass(frozen=True, slots=True)
class _Spot:
    table: Record
    dealt: Record  # The hand before anyone acted.
    choices: Ints
    seat: int
    cards: Ints


def measure_errors(model: Model, boards: int, rng: Generator) -> Singles:
    """For each street, the root mean square error of a value, in its unit."""
    errors = []
    for street in Street:
        products = [product for _ in range(boards) for product in _on_one_board(model, street, rng)]
        # The readings are noisy, so an error too small to measure is given as the least that could be.
        errors.append(max(float(np.mean(products)), float(np.std(products)) / len(products) ** 0.5) ** 0.5)
    return np.array(errors, np.float32)


def _on_one_board(model: Model, street: Street, rng: Generator) -> Iterator[float]:
    showing = rng.choice(len(DECK), street + 2 if street else 0, replace=False).tolist()
    rest = [card for card in DECK if card not in showing]
    run_outs = np.zeros(2 * _RUN_OUTS + 1 if street < Street.RIVER else 3, BOARD)
    for board in run_outs:
        describe_board(board, (*showing, *rng.choice(rest, 5 - len(showing), replace=False).tolist()))
    for spot in _scout(model, street, run_outs[:1], rng):
        first, second = (_misses(model, spot, half, rng) for half in np.split(run_outs[1:], 2))
        yield from (first * second).tolist()


def _scout(model: Model, street: Street, boards: Record, rng: Generator) -> list[_Spot]:
    """Play hands among strangers, and pick at most one decision on this street from each."""
    tables, hands, deals = (np.zeros(_SCOUTED, kind) for kind in (TABLE, HAND, DEAL))
    _start(tables, hands, deals, boards, rng)
    dealt, homes, made = hands.copy(), np.arange(_SCOUTED), np.zeros((0, _SCOUTED), np.int64)
    met: dict[int, list[tuple[int, int]]] = {}
    while len(going := np.flatnonzero((hands["actor"] != NOBODY) & (hands["street"] <= street))):
        for home in going[hands["street"][going] == street].tolist():
            met.setdefault(home, []).append((len(made), int(hands["actor"][home])))
        batch = decide(model, hands, going, homes, deals, tables)
        made = np.vstack([made, np.zeros(_SCOUTED, np.int64)])
        made[-1, batch.which] = [pick(chances, rng.random()) for chances in batch.decisions["chances"]]
        _act(hands, batch.which, batch.decisions, made[-1])
    chosen = [(home, *met[home][rng.integers(len(met[home]))]) for home in sorted(met)[:_SPOTS_ON_A_BOARD]]
    return [
        _Spot(tables[[home]], dealt[[home]], made[:step, home], seat, deals["holes"][home, seat])
        for home, step, seat in chosen
    ]


def _misses(model: Model, spot: _Spot, run_outs: Record, rng: Generator) -> Floats:
    """How far the play-outs fall from the value of each action that is played."""
    tables, hands, deals = spot.table.repeat(_DEALS), spot.dealt.repeat(_DEALS), np.zeros(_DEALS, DEAL)
    possible = np.flatnonzero(~np.isin(run_outs["cards"], spot.cards).any(axis=1))
    _deal_again(
        deals, int(hands["seats"][0]), run_outs, np.resize(possible, _DEALS), spot.seat, spot.cards, rng
    )
    everyone, weights = np.arange(_DEALS), np.ones(_DEALS)
    for choice in spot.choices:
        decisions = decide(model, hands, everyone, everyone, deals, tables).decisions
        weights *= decisions["chances"][:, choice]
        _act(hands, everyone, decisions, np.full(_DEALS, choice))
    decisions = decide(model, hands, everyone, everyone, deals, tables).decisions
    gains = play_out(model, hands, everyone, decisions, deals, tables, rng, to_the_end=True)
    own = decisions[0]
    played = STAYS + np.flatnonzero(own["chances"][STAYS:] > _PLAYED)
    misses: Floats = (np.average(gains, axis=0, weights=weights) - own["values"])[played] / own["units"][
        played
    ]
    return misses


@compiled
def _start(tables: Record, hands: Record, deals: Record, boards: Record, rng: Generator) -> None:
    for home in range(len(hands)):
        next_hand(tables[home], hands[home], rng)
        tables[home].watchful = False
        tables[home].odd[:] = False
        deal_cards(deals[home], hands[home].seats, boards[0], rng)


@compiled
def _deal_again(
    deals: Record, seats: int, boards: Record, which: Ints, seat: int, cards: Ints, rng: Generator
) -> None:
    for number in range(len(deals)):
        deal_cards(deals[number], seats, boards[which[number]], rng)
        give_cards(deals[number], seats, boards[which[number]], seat, cards)


@compiled
def _act(hands: Record, which: Ints, decisions: Record, choices: Ints) -> None:
    for index, home in enumerate(which):
        act(hands[home], choices[home] == FOLDS, decisions[index].wagers[choices[home]])
