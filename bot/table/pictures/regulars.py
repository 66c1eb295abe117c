"""Draws the computer players who make up a large field, from parts.

There are 8 looks, 5 skins and 7 colours of hair. Those numbers share no factor, so no two of the first 280
players have the same three.
"""

from colorsys import hsv_to_rgb

from bot.common.drawing.paint import WHITE, Colour
from bot.common.drawing.sketch import Sketch
from bot.table.pictures.portraits import BRASS, BROWN, DARK, FAIR, INK, LIPS, OLIVE, RUDDY, bust, eyes

_SKINS = FAIR, BROWN, RUDDY, DARK, OLIVE
_HAIR = INK, (214, 66, 30), (108, 66, 40), (236, 236, 244), (240, 196, 92), (112, 48, 124), (110, 116, 130)
_HUE_STEP = 0.381966  # The golden angle, which keeps each new backdrop far from those before it.
_FRINGE = "51,20 46,33 35,41 25,52 23,34 35,21"
_CROP = "24,48 25,28 38,18 62,18 75,28 76,48 68,35 50,33 32,35"
_BEARD = "24,56 34,66 50,66 66,66 76,56 72,78 60,88 40,88 28,78"

# What is drawn in the hair's colour behind the head, and then over it. A woman's and a man's come by turns.
_LOOKS: tuple[tuple[list[str], list[str]], ...] = (
    (["18,88 17,40 32,15 68,15 83,40 82,88 50,80"], [_FRINGE]),
    ([], [_CROP]),
    (["12,50 18,20 50,6 82,20 88,50 76,72 24,72"], [_CROP]),
    ([], [_CROP, _BEARD]),
    (["10,22 22,10 34,20 24,34", "20,46 30,20 50,16 50,50"], [_FRINGE]),
    ([], ["21,56 21,38 29,32 30,48", "50,65 41,64 32,72 43,71"]),
    (["16,70 20,32 50,14 80,32 84,70 68,74 32,74"], ["24,44 30,22 50,17 70,22 76,44 50,40"]),
    ([], ["25,44 24,24 36,7 50,4 50,33 34,34", "50,77 44,78 46,89 50,91"]),
)


def draw_regular(number: int) -> Sketch:
    hue, hair = number * _HUE_STEP, _HAIR[number % len(_HAIR)]
    behind, over = _LOOKS[number % len(_LOOKS)]
    page = Sketch(_colour(hue, 0.6, (0.92, 0.62, 0.78)[number % 3]))
    for path in behind:
        page.blob(hair, path, mirrored=True)
    bust(page, _SKINS[number % len(_SKINS)], _colour(hue + 0.5, 0.75, 0.5))
    for path in over:
        page.blob(hair, path, mirrored=True)
    eyes(page)
    if number % 3 == 1:
        page.ring(INK, 38, 52, 10, 2.4, mirrored=True)
    if number % 2:
        page.stroke(WHITE, "43,73 50,75 57,73", 3)
    else:
        page.stroke(LIPS, "43,71 50,74 57,71", 3.4)
        page.oval(BRASS, 25, 64, 3.2, mirrored=True)
    return page


def _colour(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = (round(255 * part) for part in hsv_to_rgb(hue % 1, saturation, value))
    return red, green, blue
