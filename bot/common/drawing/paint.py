"""Holds colours, smooth shapes and encoding, which every picture shares."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.common.drawing.canvas import Canvas

Colour = tuple[int, int, int]
Size = tuple[int, int]
Surface = Image.Image | Canvas

# Pictures bring their own backdrop, so they look the same on the dark and light themes.
DARK = (18, 22, 30)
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
    """Represents a disc that brings its own palette, so that it takes no colours from the rest of the
    picture.
    """

    box: Box
    image: Image.Image


def panel(image: Surface, box: Box, colour: Colour, radius: int | None = None) -> None:
    """Fills a box with rounded corners. With no radius it is a pill, or a disc if it is square."""
    image.paste(colour, box, _rounded(box.size, min(box.size) // 2 if radius is None else radius))


def slab(image: Surface, box: Box, colour: Colour, radius: int | None = None) -> None:
    """Draws a `panel` with hard edges: far quicker to draw and to pack, and as smooth once Discord shrinks
    it.
    """
    image.paste(colour, box, _hard(box.size, min(box.size) // 2 if radius is None else radius))


def stamp(image: Surface, sprite: Image.Image, x: int, y: int, colour: Colour | None = None) -> None:
    """Centres a sprite on a point. With a colour, the sprite is a stencil."""
    image.paste(colour or sprite, Box.around(x, y, *sprite.size), sprite)


def encode(
    image: Image.Image, colours: tuple[Colour, ...] = (), inlays: Sequence[Inlay] = (), *, effort: int = 3
) -> bytes:
    """Encodes an image as PNG.

    Flat colours lose nothing to a palette, which makes the file smaller and quicker to pack.

    Naming the picture's `colours` saves finding them, which takes longer than drawing it. Inlays need that.
    """
    if colours:
        return finish(Canvas(image, colours), inlays)
    file = BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=effort)
    return file.getvalue()


def finish(canvas: Canvas, inlays: Sequence[Inlay]) -> bytes:
    for box, image in inlays:
        canvas.set_in(image, box, _hard(box.size, box.width // 2))
    return canvas.png()


@lru_cache(maxsize=256)
def _hard(size: Size, radius: int) -> Image.Image:
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius, 1)
    return mask


@lru_cache(maxsize=256)
def _rounded(size: Size, radius: int) -> Image.Image:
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
