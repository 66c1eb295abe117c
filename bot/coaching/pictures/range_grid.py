"""Draws a range as the 13 × 13 grid of starting hands. The likelier a hand is, the lighter its cell."""

import numpy as np
from PIL import Image

from bot.common.drawing.lettering import lettering
from bot.common.drawing.paint import DARK, MUTED, PLATE, WHITE, Box, Colour, encode, slab, stamp
from engine.cards import ACE, RANKS, Cards
from engine.odds.ranges import ANY_HAND, HIGH_RANK, LOW_RANK, SUITED, Floats, Range, shape_of, without

WIDTH, HEIGHT, MARGIN = (
    68,
    40,
    6,
)  # Of a cell. It is wide, so that the picture leaves a phone room for the table.
LIKELIEST: Colour = (255, 214, 102)
_SIDE = len(RANKS)
_SHADES = 6  # A few flat colours keep the file small.


def likelihoods(weights: Range, seen: Cards) -> Floats:
    """Returns a grid of likelihoods from 0 to 1, with aces first and suited hands above the diagonal.

    `seen` cards are out of the deck.
    """
    high, low = ACE - HIGH_RANK, ACE - LOW_RANK
    cells = np.where(SUITED, high * _SIDE + low, low * _SIDE + high)
    means = np.bincount(cells, weights) / np.maximum(np.bincount(cells, without(ANY_HAND, seen)), 1)
    grid: Floats = (means / means.max()).reshape(_SIDE, _SIDE)
    return grid


def draw_range(weights: Range, seen: Cards) -> bytes:
    image = Image.new("RGB", (_SIDE * WIDTH + 2 * MARGIN, _SIDE * HEIGHT + 2 * MARGIN), DARK)
    for (row, column), likelihood in np.ndenumerate(likelihoods(weights, seen)):
        box, light = cell_box(row, column), round(likelihood * _SHADES) / _SHADES
        red, green, blue = (
            round(dark + light * (bright - dark)) for dark, bright in zip(PLATE, LIKELIEST, strict=True)
        )
        slab(image, box, (red, green, blue), 16 if row == column else 4)
        shape = shape_of((4 * (ACE - row), 4 * (ACE - column) + (column <= row)))
        ink = DARK if light >= 0.5 else WHITE if light else MUTED
        stamp(image, lettering(shape, 26, box.width), box.x, (box.top + box.bottom) // 2, ink)
    return encode(image)


def cell_box(row: int, column: int) -> Box:
    left, top = MARGIN + column * WIDTH, MARGIN + row * HEIGHT
    return Box(left, top, left + WIDTH, top + HEIGHT).inset(1)
