"""Turns a decision away from any game into a scene for the one person who must make it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.table.rules.scene import Scene, ScenePlayer, SeatStatus, Viewer, last_move, part_in
from engine.cards import high_first
from engine.rules.pots import cut_pots
from engine.rules.views import SeatView
from engine.table.seats import Chair, PlayerId

# None is a computer player's name, since those have styles that a puzzle does not assume.
_STRANGERS = ("Alex", "Bo", "Cass", "Dee", "Eli", "Fran", "Gil", "Hal", "Ira", "Jo")


class Spot(NamedTuple):
    view: SeatView
    names: Sequence[str]  # By seat.
    number: int = 1  # Of its hand.
    has_button: bool = True  # Whether the last seat has it. In a game, it can be at an empty chair.
    decimals: int = 0  # Of its amounts, in an imported hand.


def among_strangers(view: SeatView) -> Spot:
    return Spot(view, _STRANGERS[: len(view.hand.seats)])


def scene_at(spot: Spot, own_name: str, *, four_colours: bool) -> Scene:
    hand, own = spot.view.hand, spot.view.seat
    button = Chair(len(hand.seats) - 1) if spot.has_button else None
    players = tuple(
        ScenePlayer(
            PlayerId(index),
            False,
            Chair(index),
            own_name if index == own else spot.names[index],
            seat.stack,
            SeatStatus.PLAYING,
            part_in(hand, index),
            on_button=index == button,
            move=last_move(hand, index),
            bet=seat.bet,
            shown=high_first(seat.shown),
        )
        for index, seat in enumerate(hand.seats)
    )
    pots = tuple(pot.chips for pot in cut_pots(hand))
    scene = Scene(spot.number, hand, pots, players, (), button, {}, decimals=spot.decimals)
    return scene.seen_by(Viewer(PlayerId(own), spot.view.cards, four_colours))
