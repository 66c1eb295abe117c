"""Draws the first three of a tournament, on their steps."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from bot.common.drawing.lettering import write
from bot.common.drawing.names import name_tags
from bot.common.drawing.paint import DARK, FELT, FELT_SHADE, GOLD, WHITE, Box, Inlay, encode, panel, slab
from bot.common.words.language import ordinal
from bot.table.pictures.faces import Face, initials, portrait
from engine.table.seats import PlayerId

SILVER, BRONZE = (206, 214, 226), (214, 142, 88)
STEPS = 3

_WIDTH, _HEIGHT, _FLOOR = 800, 440, 416
_STEP_WIDTH, _PITCH, _FACE, _NAME_SIZE = 240, 252, 132, 36
_HEIGHTS = {1: 186, 2: 136, 3: 96}
_MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}
_FROM_THE_MIDDLE = {1: (0,), 2: (0.5, -0.5), 3: (0, -1, 1)}  # In steps, by how many there are.


class Medallist(NamedTuple):
    id: PlayerId
    name: str
    computer: bool
    place: int  # From 1 to 3. Those who tie stand equally high.


def draw_podium(medallists: Sequence[Medallist], avatars: Mapping[PlayerId, Face]) -> bytes:
    """Draws the podium. `medallists` are one to three, best first."""
    image, inlays = Image.new("RGB", (_WIDTH, _HEIGHT), FELT), []
    tags = name_tags({n: each.name for n, each in enumerate(medallists, 1)}, _NAME_SIZE, _STEP_WIDTH)
    for (n, tag), each, offset in zip(tags.items(), medallists, _FROM_THE_MIDDLE[len(tags)], strict=True):
        x, top, medal = (
            round(_WIDTH / 2 + offset * _PITCH),
            _FLOOR - _HEIGHTS[each.place],
            _MEDALS[each.place],
        )
        panel(image, Box(x - _STEP_WIDTH // 2, top, x + _STEP_WIDTH // 2, _HEIGHT), medal, 14)
        write(image, Box.around(x, (top + _FLOOR) // 2, _STEP_WIDTH, 60), ordinal(each.place), 60, DARK)
        write(image, Box.around(x, top - 34, _STEP_WIDTH, _NAME_SIZE), tag, _NAME_SIZE, WHITE)
        ring = Box.around(x, top - 68 - _FACE // 2, _FACE + 12, _FACE + 12)
        slab(image, ring, medal)
        face = (portrait(each.name) if each.computer else avatars.get(each.id)) or initials(tag, n - 1)
        inlays.append(Inlay(ring.inset(6), face.cut(_FACE, faded=False)))
    image.paste(FELT_SHADE, (0, _FLOOR, _WIDTH, _HEIGHT))
    return encode(image, (FELT, FELT_SHADE, GOLD, SILVER, BRONZE, DARK, WHITE), inlays)
