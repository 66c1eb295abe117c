"""Draws the 13 × 13 grid of starting hands, with what to do with each."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from bot.common.drawing.lettering import lettering, write
from bot.common.drawing.paint import DARK, MUTED, PLATE, WHITE, Box, Colour, encode, slab, stamp
from bot.practice.rules.chart import Cell, Chart, Play

CELL, MARGIN, KEY_HEIGHT = 68, 8, 76
SIDE = 13 * CELL + 2 * MARGIN


class Look(NamedTuple):
    fill: Colour
    ink: Colour
    mark: str


# They differ in mark and in lightness, so neither needs colour.
LOOKS = {
    Play.ALL_IN: Look(WHITE, DARK, "★"),
    Play.RAISE: Look((250, 172, 50), DARK, "▲"),
    Play.CALL: Look((36, 96, 208), WHITE, "●"),
    Play.FOLD: Look(PLATE, MUTED, "–"),
}


def draw_starting_hands(chart: Chart, names: Mapping[Play, str]) -> bytes:
    image = Image.new("RGB", (SIDE, SIDE + KEY_HEIGHT), DARK)
    for row, cells in enumerate(chart.rows):
        for column, cell in enumerate(cells):
            _cell(image, cell_box(row, column), cell, pair=row == column)
    shown = {play for cells in chart.rows for cell in cells for play in (cell.play, cell.also)}
    plays = [play for play in Play if play in shown]
    width = (SIDE - 2 * MARGIN) // len(plays)
    for order, play in enumerate(plays):
        left, look = MARGIN + order * width, LOOKS[play]
        box = Box(left, SIDE, left + width, SIDE + KEY_HEIGHT - MARGIN).inset(2)
        slab(image, box, look.fill, 12)
        write(image, box.inset(8), f"{look.mark} {names[play]}", 36, look.ink)
    return encode(image, effort=6)


def cell_box(row: int, column: int) -> Box:
    left, top = MARGIN + column * CELL, MARGIN + row * CELL
    return Box(left, top, left + CELL, top + CELL).inset(2)


def _cell(image: Image.Image, box: Box, cell: Cell, *, pair: bool) -> None:
    """Draws one cell. The pairs are round, which parts the suited hands from the rest."""
    look = LOOKS[cell.play]
    slab(image, box, look.fill, 24 if pair else 6)
    stamp(image, lettering(cell.shape, 28, box.width), box.x, box.top + 21, look.ink)
    marks = "".join(LOOKS[play].mark for play in (cell.play, cell.also) if play)
    stamp(image, lettering(marks, 26, box.width), box.x, box.bottom - 17, look.ink)
