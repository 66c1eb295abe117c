"""The games that the strategy meets: who sits at a table, and the stakes and stacks of each hand."""

import math

import numpy as np
from numpy.random import Generator

from engine.rules.settings import MAX_SEATS
from engine.strategy.menu import MENU, MOST, SMALL, STAYS
from engine.strategy.reads import SHIFTS, Trait
from engine.strategy.situation import DEEPEST
from engine.strategy.strays import LIMPS
from training.compiled import Record, compiled
from training.reads import BELIEFS_AT_FIRST, LEANINGS, publish
from training.simulator import LIMIT, NO_LIMIT, NOBODY, POT_LIMIT, act, start

BIG_BLIND = 100
_SEAT_SHARES = np.cumsum([0.0, 0.0, 0.3, 0.16, 0.2, 0.03, 0.22, 0.02, 0.02, 0.03, 0.02])  # By seats.
_HANDS_TOGETHER = 35  # On average, before a table's players are replaced.
# At the other tables everyone is sound and nobody is read, so that play with strangers is pure self-play.
_WATCHFUL_TABLES = 0.55
_SOUND_BUT_WATCHED = 0.2  # Of the watchful tables, so that a faint read is not taken as proof of oddness.
_LIMPING_TABLES, _LIMPS_THERE = 0.08, 0.6  # At a few tables most hands are limped, as in a home game.
_STRADDLED, _BOMB_POTS = 0.07, 0.02  # Of hands.
_ALWAYS = 1000.0  # A bias that no value outweighs.

# An odd player has a bias for each action in each of these spots.
UNRAISED, RAISED, UNBET, BET = range(4)
TABLE = np.dtype(
    [
        ("seats", np.int64),
        ("watchful", np.bool_),
        ("limping", np.float64),  # How often a playable hand is limped.
        ("button", np.int64),  # Player `(seat + button) % seats` sits in each seat of the hand.
        ("odd", np.uint8, (MAX_SEATS,)),
        ("biases", np.float32, (MAX_SEATS, 4, MENU)),  # In pots.
        ("beliefs", np.float32, (MAX_SEATS, len(Trait), len(SHIFTS))),
        LEANINGS,
    ],
    align=True,
)


@compiled
def next_hand(table: Record, hand: Record, rng: Generator) -> None:
    if not table.seats or rng.random() < 1 / _HANDS_TOGETHER:
        _seat_players(table, rng)
    table.button += 1
    if table.watchful:
        publish(table)
    hand.actor = NOBODY
    while hand.actor == NOBODY:  # The blinds can leave nobody with a choice.
        hand.seats = table.seats
        _draw_stacks(hand, rng)
        _post_stakes(hand, rng)


@compiled
def _seat_players(table: Record, rng: Generator) -> None:
    table.seats = min(np.searchsorted(_SEAT_SHARES, rng.random(), side="right"), MAX_SEATS)
    table.watchful = rng.random() < _WATCHFUL_TABLES
    table.limping = _LIMPS_THERE if rng.random() < _LIMPING_TABLES else LIMPS / 2
    table.leanings[:] = 0
    mixed = table.watchful and rng.random() > _SOUND_BUT_WATCHED
    for player in range(table.seats):
        table.beliefs[player] = BELIEFS_AT_FIRST
        table.odd[player] = mixed and player > 0 and rng.random() < 0.25 + 0.7 / table.seats
        if table.odd[player]:
            _draw_biases(table.biases[player], rng)


@compiled
def _draw_biases(biases: Record, rng: Generator) -> None:
    """Most odd players are a little loose, tight, pushy or timid. A few never look at their cards."""
    biases[:] = 0
    kind, favourite = rng.random(), SMALL + int(rng.random() * 3)
    if kind < 0.07:  # All in every hand.
        biases[:, STAYS], biases[:, MOST] = _ALWAYS, 2 * _ALWAYS
    elif kind < 0.15:  # Always bets and never folds.
        biases[:, STAYS:] = _ALWAYS
        biases[:, favourite] = 2 * _ALWAYS
        biases[RAISED, STAYS] = biases[BET, STAYS] = 2 * _ALWAYS - rng.normal(0.5, 1)
    elif kind < 0.2:  # Always calls.
        biases[:, STAYS] = _ALWAYS
    elif kind < 0.23:  # Waits for a big hand, and then goes all in.
        biases[:, STAYS:MOST], biases[:, MOST] = -_ALWAYS, -0.5
        biases[UNRAISED, MOST] = -1.2
    else:
        loose, pushy = rng.normal(0, 0.14), rng.normal(-0.04, 0.12)
        if kind < 0.4:  # Plays few hands, and bets only the good ones.
            loose, pushy = rng.uniform(-0.4, -0.05), rng.uniform(-0.25, 0.0)
        for spot in range(4):
            stays = loose + rng.normal(0, 0.1)
            wagers = pushy + rng.normal(0, 0.1) + (0.7 if rng.random() < 0.06 else 0)
            biases[spot, STAYS:] = stays
            biases[spot, SMALL:] += wagers
            biases[spot, favourite] += 0.1
        if rng.random() < 0.5:  # Raises or folds when first in, as the books say.
            biases[UNRAISED, STAYS] -= 0.3


@compiled
def _draw_stacks(hand: Record, rng: Generator) -> None:
    """Depths are spread evenly in the logarithm, with more of the hundred big blinds that books assume."""
    depth, spread = math.exp(rng.uniform(math.log(3), math.log(DEEPEST))), rng.uniform(0, 1.3)
    if rng.random() < (0.6 if hand.seats == 6 else 0.3 if hand.seats == 2 else 0.1):
        depth, spread = 100, 0.0
    elif rng.random() < 0.2:
        spread = 0.0
    for seat in range(hand.seats):
        stack = depth * math.exp(rng.uniform(-spread, spread))
        if spread and rng.random() < 0.04:
            stack = rng.uniform(0.3, 6)
        hand.stack[seat] = int(min(stack, DEEPEST) * BIG_BLIND)


@compiled
def _post_stakes(hand: Record, rng: Generator) -> None:
    structure, ante = rng.random(), rng.random()
    hand.structure = LIMIT if structure < 0.05 else POT_LIMIT if structure < 0.11 else NO_LIMIT
    hand.big_blind = hand.early_bet = BIG_BLIND
    hand.small_blind = BIG_BLIND // 2 if rng.random() < 0.93 else int(rng.uniform(0.3, 1.01) * BIG_BLIND)
    hand.late_bet = 2 * BIG_BLIND if hand.structure == LIMIT or rng.random() < 0.04 else BIG_BLIND
    small, big = (1, 0) if hand.seats == 2 else (0, 1)
    if rng.random() < _BOMB_POTS:
        _start_bomb_pot(hand, small, big, rng)
        return
    if hand.seats > 2 and rng.random() < 0.02:
        small, big = NOBODY, 0
    straddle = big + 1 if hand.seats > 2 and rng.random() < _STRADDLED else NOBODY
    start(hand, small, big, straddle, BIG_BLIND // 10 if ante < 0.07 else 0, BIG_BLIND if ante > 0.93 else 0)


@compiled
def _start_bomb_pot(hand: Record, small: int, big: int, rng: Generator) -> None:
    """Everyone antes and sees the flop. Some histories write a round of checks first, and some do not."""
    hand.small_blind = hand.big_blind = 0
    start(hand, small, big, NOBODY, BIG_BLIND * int(rng.integers(1, 6)), 0)
    while hand.actor != NOBODY and not hand.street:
        act(hand, False, 0)
    if rng.random() < 0.5:
        hand.counts[:] = 0
