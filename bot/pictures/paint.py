"""Colours, smooth shapes and encoding, which every picture shares."""

from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, combinations
from typing import NamedTuple

from PIL import Image, ImageDraw

Colour = tuple[int, int, int]
Size = tuple[int, int]

# Pictures bring their own backdrop, so they look the same on the dark and light themes.
NIGHT = (18, 22, 30)
PLATE = (32, 39, 53)
EDGE = (84, 96, 118)
MUTED = (160, 171, 188)
WHITE = (255, 255, 255)
GOLD = (255, 205, 84)
RED = (208, 28, 44)
FELT = (20, 112, 78)
FELT_LINE = (48, 138, 102)
FELT_SHADE = (11, 70, 50)
MINT = (190, 232, 210)

SUPERSAMPLE = 4
INLAY_COLOURS = 190  # Of a palette's 256, those that are shared out among inlays.


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Box":
        left, top = x - width // 2, y - height // 2
        return cls(left, top, left + width, top + height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Inlay(NamedTuple):
    """A disc that brings its own palette, so that it takes no colours from the rest of the picture."""

    box: Box
    image: Image.Image


def panel(image: Image.Image, box: Box, colour: Colour, radius: int | None = None) -> None:
    """Fill a box with rounded corners. With no radius it is a pill, or a disc if it is square."""
    image.paste(colour, box, _rounded(box.size, min(box.size) // 2 if radius is None else radius))


def slab(image: Image.Image, box: Box, colour: Colour, radius: int | None = None) -> None:
    """A `panel` with hard edges: far quicker to draw and to pack, and as smooth once Discord shrinks it."""
    image.paste(colour, box, _hard(box.size, min(box.size) // 2 if radius is None else radius))


def stamp(image: Image.Image, sprite: Image.Image, x: int, y: int, colour: Colour | None = None) -> None:
    """Centre a sprite on a point. With a colour, the sprite is a stencil."""
    image.paste(colour or sprite, Box.around(x, y, *sprite.size), sprite)


def encode(
    image: Image.Image, colours: tuple[Colour, ...] = (), inlays: Sequence[Inlay] = (), *, effort: int = 3
) -> bytes:
    """Flat colours lose nothing to a palette, which makes the file smaller and quicker to pack.

    Naming the picture's `colours` saves finding them, which takes longer than drawing it.
    """
    if colours:
        image = image.quantize(palette=_palette(colours), dither=Image.Dither.NONE)
    else:
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    for inlay in inlays:
        _set_in(image, inlay)
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()


def _set_in(image: Image.Image, inlay: Inlay) -> None:
    palette = image.getpalette() or []
    first = len(palette) // 3
    renumbered = inlay.image.tobytes().translate(bytes(range(first, 256)).ljust(256))
    image.paste(
        Image.frombytes("P", inlay.box.size, renumbered),
        inlay.box,
        _hard(inlay.box.size, inlay.box.width // 2),
    )
    image.putpalette(palette + (inlay.image.getpalette() or []))


@lru_cache(maxsize=256)
def _hard(size: Size, radius: int) -> Image.Image:
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius, 1)
    return mask


@cache
def _palette(colours: tuple[Colour, ...]) -> Image.Image:
    """The colours themselves, and the blends between them that smooth an edge."""
    blends = bytes(
        (near * thirds + far * (3 - thirds)) // 3
        for pair in combinations(colours, 2)
        for thirds in (1, 2)
        for near, far in zip(*pair, strict=True)
    )
    room = 256 - INLAY_COLOURS - len(colours)
    palette = Image.frombytes("RGB", (len(blends) // 3, 1), blends).quantize(room)
    palette.putpalette([*chain(*colours), *(palette.getpalette() or ())])
    return palette


@lru_cache(maxsize=256)
def _rounded(size: Size, radius: int) -> Image.Image:
    """Kept, because each call into Pillow gives up the interpreter and must wait to get it back."""
    mask, corner = Image.new("L", size, 255), _corner(radius)
    right, bottom = size[0] - radius, size[1] - radius
    for turns, place in enumerate([(0, 0), (0, bottom), (right, bottom), (right, 0)]):
        mask.paste(corner.rotate(90 * turns), place)
    return mask


@lru_cache(maxsize=48)
def _corner(radius: int) -> Image.Image:
    large = radius * SUPERSAMPLE
    mask = Image.new("L", (large, large))
    ImageDraw.Draw(mask).ellipse((0, 0, 2 * large - 1, 2 * large - 1), 255)
    return mask.reduce(SUPERSAMPLE)
