"""Holds what each player had after a hand, for the scores."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.game import Game


class Holding(NamedTuple):
    stack: int
    bought: int  # So far. A top-up adds to both, and so hides no loss.

    @property
    def net(self) -> int:
        return self.stack - self.bought


Holdings = Mapping[int, Holding]  # By player.


def holdings_of(game: Game) -> Holdings:
    """Returns the holdings of those at the table or in its latest hand."""
    return {who.id: Holding(who.stack, game.bought[who.id]) for who in (*game.seated, *game.players)}
