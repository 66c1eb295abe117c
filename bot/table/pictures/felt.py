"""Draws the empty table, and the pills and chips that lie on it."""

from functools import cache
from itertools import chain

from PIL import Image, ImageDraw

from bot.common.drawing.lettering import lettering
from bot.common.drawing.paint import (
    DARK,
    FELT,
    FELT_SHADE,
    SUPERSAMPLE,
    WHITE,
    Box,
    Colour,
    Surface,
    panel,
    slab,
    stamp,
)
from bot.table.pictures.layout import BOARD, CANVAS, TWO_BOARDS

WOOD, BRASS, SLOT = (88, 56, 40), (190, 148, 78), (16, 96, 67)
# From the outside in: the rail, its trim, its shadow and the felt. Only the trim has edges that show.
_RINGS = ((0, WOOD, slab), (18, BRASS, panel), (22, FELT_SHADE, panel), (32, FELT, slab))
_RAIL, _RAIL_RADIUS = Box(4, 34, CANVAS.right - 4, CANVAS.bottom - 34), 200
_CHIP = 32


@cache
def empty_table(boards: int = 1) -> Image.Image:
    """Draws the empty table. It is shared, so draw on a copy."""
    image = Image.new("RGB", CANVAS.size, DARK)
    for depth, colour, fill in _RINGS:
        fill(image, _RAIL.inset(depth), colour, _RAIL_RADIUS - depth)
    for box in BOARD if boards == 1 else chain(*TWO_BOARDS):
        slab(image, box, SLOT, 13)
    return image


def pill(
    image: Surface, room: Box, text: str, size: int, ink: Colour, fill: Colour, chip: Colour | None = None
) -> None:
    """Draws a label as wide as its text, and never wider than `room`."""
    margin = room.height // 4
    lead = (room.height + _CHIP) // 2 + 4 if chip else margin
    words = lettering(text, size, room.width - lead - margin)
    box = Box.around(room.x, room.y, lead + words.width + margin, room.height)
    slab(image, box, fill, None if chip else 14)
    stamp(image, words, box.left + lead + words.width // 2, box.y, ink)
    if chip:
        stamp(image, _chip(chip), box.left + room.height // 2, box.y)


@cache
def _chip(colour: Colour) -> Image.Image:
    box = Box(0, 0, _CHIP * SUPERSAMPLE, _CHIP * SUPERSAMPLE)
    chip = Image.new("RGBA", box.size)
    pen = ImageDraw.Draw(chip)
    pen.ellipse(box.inset(1), colour)
    for angle in range(0, 360, 60):
        pen.pieslice(box.inset(1), angle - 12, angle + 12, WHITE)
    pen.ellipse(box.inset(20), colour)
    pen.ellipse(box.inset(30), outline=WHITE, width=5)
    return chip.reduce(SUPERSAMPLE)
