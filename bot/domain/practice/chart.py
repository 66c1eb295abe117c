"""What the strategy does with each of the 169 starting hands, at a seat's first turn."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from engine.cards import ACE, Cards
from engine.odds.ranges import holding_index, shape_of
from engine.rules.blinds import stakes_for
from engine.rules.hand import act, start
from engine.rules.settings import Settings
from engine.rules.state import FOLD, Hand, Setup
from engine.strategy.menu import FOLDS, MOST, SMALL, STAYS
from engine.strategy.policy import Decision

BIG_BLIND, SMALL_BLIND, BUTTON, CUTOFF, HIJACK, LOJACK = range(6)  # Places: seats before the big blind.
SHALLOWEST = 2  # In big blinds.
MIXED = 0.25  # A hand's second play is shown when it is made this often.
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
        """The bet to match, in big blinds."""
        return self.hand.round.to_match / _STAKES.big_blind


def chart_of(spot: ChartSpot) -> Chart:
    decision = Decision(_first_turn(spot))
    frequencies = decision.for_every_holding().frequencies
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


def _first_turn(spot: ChartSpot) -> Hand:
    """Everyone before has folded. The big blind would then have no turn, so for it the button raises."""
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
