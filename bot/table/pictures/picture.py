"""Draws the table, drawn to be read at a third of its size."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from decimal import Decimal
from types import MappingProxyType
from typing import NamedTuple

from bot.common.drawing.canvas import Canvas
from bot.common.drawing.lettering import amount, lettering, write
from bot.common.drawing.names import name_tags
from bot.common.drawing.paint import (
    DARK,
    EDGE,
    FELT,
    FELT_SHADE,
    GOLD,
    MINT,
    MUTED,
    PLATE,
    RED,
    WHITE,
    Box,
    Colour,
    Inlay,
    finish,
    slab,
    stamp,
)
from bot.common.words.language import _
from bot.table.pictures.badges import CALLING, TURN, WAGERING, badge_of
from bot.table.pictures.boards import draw_boards, light_of
from bot.table.pictures.cards import CARD_COLOURS, FOUR_COLOURS, Light, card_back, card_backs, lay_card
from bot.table.pictures.faces import Face, initials, portrait
from bot.table.pictures.felt import BRASS, SLOT, WOOD, empty_table, pill
from bot.table.pictures.layout import Place, dead_button, places
from bot.table.rules.scene import Part, Scene, ScenePlayer, SeatStatus
from engine.cards import Card
from engine.table.seats import PlayerId

ALL_IN = (255, 128, 120)
COLOURS = (
    *(DARK, PLATE, EDGE, MUTED, WHITE, GOLD, RED, MINT, ALL_IN, TURN, CALLING, WAGERING),
    *(WOOD, BRASS, FELT_SHADE, SLOT, FELT),
    *CARD_COLOURS,
    *FOUR_COLOURS[:2],
)
_TALLEST_CARD = 1.45  # Its height, to its width.


class _Look(NamedTuple):
    edge: Colour
    plate: Colour
    name: Colour
    stack: Colour
    border: int = 3


# The player to act and the winners have light plates, which stand out without colour.
_WINNER = _Look(GOLD, GOLD, DARK, DARK, border=5)
_OUT = _Look(PLATE, DARK, MUTED, MUTED)
_LOOKS = {
    Part.TO_ACT: _Look(DARK, WHITE, DARK, DARK),
    Part.ALL_IN: _Look(ALL_IN, PLATE, WHITE, ALL_IN),
    Part.IN: _Look(EDGE, PLATE, WHITE, GOLD),
}


def draw_table(scene: Scene, avatars: Mapping[PlayerId, Face] = MappingProxyType({})) -> bytes:
    players, lit, layout = scene.by_chair, scene.winning_cards, layout_of(scene)
    narrowest = min(layout, key=lambda place: place.label.width)
    names = {player.chair + 1: player.name for player in players}
    tags = list(name_tags(names, narrowest.type_size - 2, narrowest.label.width).values())

    image, inlays = Canvas(empty_table(len(scene.hand.boards)), COLOURS), []
    draw_boards(image, scene, {player.id: tag for player, tag in zip(players, tags, strict=True)})
    for player, place, tag in zip(players, layout, tags, strict=True):
        look = _WINNER if player.won else _LOOKS.get(player.part, _OUT)
        if player.part is Part.TO_ACT:
            slab(image, place.bounds.inset(-3), TURN, 20)
        _plate(image, place, player, tag, look, scene.amount(player.stack))
        _cards(image, place.cards, player, lit, four_colours=scene.four_colours)
        if badge := badge_of(scene, player):
            size = place.type_size - 2
            pill(image, place.badge, badge.text(size, place.badge.width - 24), size, badge.ink, badge.fill)
        face = portrait(player.name) if player.computer else avatars.get(player.id)
        inlays.append(_face(place.face, face or initials(tag, player.chair), player, look))
    if scene.button is not None:
        _button(image, layout, [player.chair for player in players], scene.button)
    return finish(image, inlays)


def layout_of(scene: Scene) -> list[Place]:
    """Returns the place of each of `scene.by_chair`."""
    players = scene.by_chair
    viewer = next((order for order, player in enumerate(players) if player.hole), None)
    return [
        choice.face_up if player.shown else choice.face_down
        for player, choice in zip(players, places(len(players), viewer), strict=True)
    ]


def _plate(
    image: Canvas, place: Place, player: ScenePlayer, tag: str, look: _Look, chips: int | Decimal
) -> None:
    """Draws a player's name plate, with the ring that the face is set in."""
    label, size, border = place.label, place.type_size, min(4, look.border)
    slab(image, place.plate, look.edge, 16)
    slab(image, place.plate.inset(border), look.plate, 16 - border)
    slab(image, place.face, look.edge)
    stack = _("ALL IN") if player.part is Part.ALL_IN else amount(chips, size, label.width)
    apart = label.height * 0.22
    write(image, Box.around(label.x, round(label.y - apart), label.width, size), tag, size - 2, look.name)
    write(image, Box.around(label.x, round(label.y + apart), label.width, size), stack, size, look.stack)


def _face(ring: Box, face: Face, player: ScenePlayer, look: _Look) -> Inlay:
    """Returns a player's face, which fades when they are out of the hand or away from the table."""
    box = ring.inset(min(look.border, ring.width // 14))
    return Inlay(box, face.cut(box.width, faded=look is _OUT or player.status is not SeatStatus.PLAYING))


def _cards(image: Canvas, box: Box, player: ScenePlayer, lit: frozenset[Card], *, four_colours: bool) -> None:
    if cards := player.hole or player.shown:
        width = box.width // 2 - 1
        size = width, min(box.height, round(width * _TALLEST_CARD))
        if len(cards) == 1:
            stamp(image, card_back(size), box.right - width + width // 2, box.y)
        for card, side in zip(cards, (-1, 1), strict=False):
            if not player.in_hand:
                light = Light.DIM
            elif player.won and lit.isdisjoint(cards):
                light = Light.PLAIN  # A side pot's winner has not lost, though theirs is not the best hand.
            else:
                light = light_of(card, lit)
            x = box.x + side * (box.width - width) // 2
            lay_card(image, card, Box.around(x, box.y, *size), light, four_colours=four_colours)
    elif player.in_hand:
        stamp(image, card_backs(box.size), box.x, box.y)


def _button(image: Canvas, layout: Sequence[Place], chairs: Sequence[int], button: int) -> None:
    if button in chairs:
        box = layout[chairs.index(button)].disc
    else:
        after = bisect(chairs, button)
        box = dead_button(layout[after - 1], layout[after % len(layout)], layout)
    slab(image, box, DARK)
    slab(image, box.inset(2), WHITE)
    stamp(image, lettering("D", 28, box.width), box.x + 1, box.y, DARK)
