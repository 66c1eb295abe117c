"""Works out what the strategy does with each of the 169 starting hands, at a seat's first turn."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.appraisal.appraisal import appraise
from engine.cards import ACE, Cards
from engine.odds.ranges import HOLDINGS, holding_index, shape_of
from engine.players.sound_play import needs_calculation, sound_play
from engine.rules.blinds import stakes_for
from engine.rules.hand import act, start
from engine.rules.settings import Settings
from engine.rules.state import FOLD, Hand, Setup
from engine.rules.views import SeatView
from engine.strategy.menu import FOLDS, MOST, SMALL, STAYS
from engine.strategy.policy import Decision
from engine.strategy.reads import Read
from engine.strategy.situation import Singles
from engine.strategy.starting_hands import PLACES

BIG_BLIND, SMALL_BLIND, BUTTON, CUTOFF, HIJACK, LOJACK = range(6)  # Places: seats before the big blind.
SHALLOWEST = 2  # In big blinds.
MIXED = 0.25  # A hand's second play is shown when it is made this often.
_SURE = 0.95
_STAKES = stakes_for(Settings(), 10, 20)


class Play(Enum):
    ALL_IN = auto()
    RAISE = auto()
    CALL = auto()
    FOLD = auto()


_CHOICES = {Play.ALL_IN: [MOST], Play.RAISE: list(range(SMALL, MOST)), Play.CALL: [STAYS], Play.FOLD: [FOLDS]}


class ChartSpot(NamedTuple):
    players: int
    place: int
    depth: int  # Everyone's stack, in big blinds.


class Cell(NamedTuple):
    cards: Cards  # One holding of this shape.
    play: Play  # The most frequent,
    also: Play | None  # and any other that is made often.

    @property
    def shape(self) -> str:
        return shape_of(self.cards)


@dataclass(frozen=True, slots=True)
class Chart:
    spot: ChartSpot
    hand: Hand  # As it stands at that turn.
    rows: list[list[Cell]]  # Aces first. Suited hands are above the pairs' diagonal.
    shares: dict[Play, float]  # Of all deals.
    raise_to: float | None  # The usual size short of all in, in big blinds.

    @property
    def facing(self) -> float:
        """Returns the bet to match, in big blinds."""
        return self.hand.round.to_match / _STAKES.big_blind


@lru_cache(maxsize=64)
def chart_of(spot: ChartSpot) -> Chart:
    decision = Decision(_first_turn(spot))
    frequencies = _frequencies(decision)
    by_play = {play: frequencies[:, choices].sum(axis=1) for play, choices in _CHOICES.items()}

    def cell(cards: Cards) -> Cell:
        often = {play: each[holding_index(cards)] for play, each in by_play.items()}
        first, second, *_ = sorted(often, key=lambda play: -often[play])
        return Cell(cards, first, second if often[second] >= MIXED else None)

    ranks = range(ACE, -1, -1)
    rows = [[cell((4 * row, 4 * column + (column >= row))) for column in ranks] for row in ranks]
    sizes = frequencies[:, SMALL:MOST].sum(axis=0)
    raise_to = decision.action(SMALL + int(sizes.argmax())).to / _STAKES.big_blind if sizes.any() else None
    return Chart(
        spot, decision.hand, rows, {play: float(each.mean()) for play, each in by_play.items()}, raise_to
    )


def _frequencies(decision: Decision) -> Singles:
    """Returns how often each holding takes each action.

    Where the strategy is unsure of an all-in, it is counted as the coach counts it.
    """
    frequencies, strangers = decision.for_every_holding().frequencies, [Read()] * len(decision.hand.seats)
    for first in np.unique(PLACES, return_index=True)[1]:
        view = SeatView(decision.hand, decision.seat, tuple(HOLDINGS[first].tolist()))
        if frequencies[first].max() < _SURE and needs_calculation(view):
            frequencies[PLACES[first] == PLACES] = sound_play(appraise(view, strangers)).frequencies
    return frequencies


def _first_turn(spot: ChartSpot) -> Hand:
    """Builds the hand at the seat's first turn.

    Everyone before has folded. The big blind would then have no turn, so for it the button raises.
    """
    small, big = (1, 0) if spot.players == 2 else (0, 1)
    stacks = (spot.depth * _STAKES.big_blind,) * spot.players
    hand = start(Setup(_STAKES, stacks, small, big, (0,) * spot.players, matched_antes=False))
    seat, button = (big - spot.place) % spot.players, spot.players - 1
    while (actor := hand.actor) is not None and actor != seat:
        if actor == button and spot.place == BIG_BLIND:
            decision = Decision(hand)
            wagers = decision.for_every_holding().frequencies[:, SMALL:].sum(axis=0)
            hand = act(hand, actor, decision.action(SMALL + int(np.argmax(wagers))))
        else:
            hand = act(hand, actor, FOLD)
    return hand
