"""Defines the interface that every computer player implements."""

from collections.abc import Sequence
from typing import Protocol

from numpy.random import Generator

from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.reads import Read


class Player(Protocol):
    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        """Chooses one of `legal_actions(view.hand)`.

        `view` is the public hand and the player's own two cards. `reads` is the public record of each seat.
        `rng` is for any chance in the choice, and has nothing to do with the deck.
        """
