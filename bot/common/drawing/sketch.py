"""Defines a pen for small drawings, on a page that is 100 units square whatever its size in pixels."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.common.drawing.paint import Colour

Point = tuple[float, float]

_SCALE = 4  # Pixels to a unit. Pillow's edges are hard, and shrinking the page smooths them.
_STEPS = 8  # Straight pieces to each stretch of a curve.


class Sketch:
    """Draws a portrait from simple shapes.

    Paths are written `x,y x,y …`. One that is `mirrored` is also drawn on the other side of the page.
    """

    def __init__(self, backdrop: Colour) -> None:
        self.image = Image.new("RGB", (100 * _SCALE, 100 * _SCALE), backdrop)
        self._pen = ImageDraw.Draw(self.image)

    def oval(
        self, colour: Colour, x: float, y: float, across: float, down: float = 0, *, mirrored: bool = False
    ) -> None:
        """Draws an oval. `across` and `down` are its radii. With only the first it is a circle."""
        down = down or across
        for centre in (x, 100 - x) if mirrored else (x,):
            corners = centre - across, y - down, centre + across, y + down
            self._pen.ellipse([edge * _SCALE for edge in corners], colour)

    def ring(
        self, colour: Colour, x: float, y: float, radius: float, width: float, *, mirrored: bool = False
    ) -> None:
        for centre in (x, 100 - x) if mirrored else (x,):
            corners = centre - radius, y - radius, centre + radius, y + radius
            self._pen.ellipse([edge * _SCALE for edge in corners], None, colour, round(width * _SCALE))

    def shape(self, colour: Colour, path: str, *, mirrored: bool = False) -> None:
        """Draws a filled shape with straight sides."""
        for points in _paths(path, mirrored):
            self._pen.polygon(points, colour)

    def blob(self, colour: Colour, path: str, *, mirrored: bool = False) -> None:
        """Draws a filled shape that curves through its points."""
        for points in _paths(path, mirrored):
            self._pen.polygon(list(_curve([points[-1], *points, *points[:2]])), colour)

    def stroke(self, colour: Colour, path: str, width: float = 2.4, *, mirrored: bool = False) -> None:
        """Draws a line that curves through its points, with round ends."""
        for points in _paths(path, mirrored):
            curve = list(_curve([points[0], *points, points[-1]]))
            for start, end in pairwise(curve):
                self._pen.line([start, end], colour, round(width * _SCALE))
            for point in curve:
                self._pen.circle(point, width * _SCALE / 2 - 0.5, colour)


def _paths(path: str, mirrored: bool) -> list[list[Point]]:
    pairs = (pair.split(",") for pair in path.split())
    points = [(float(x) * _SCALE, float(y) * _SCALE) for x, y in pairs]
    return [points, [(100 * _SCALE - x, y) for x, y in points]] if mirrored else [points]


def _curve(points: Sequence[Point]) -> Iterator[Point]:
    """Yields a Catmull-Rom spline through all but the first and the last, which only steer it."""
    for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False):
        for step in range(_STEPS + 1):
            t = step / _STEPS
            x, y = (
                q + t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p))) / 2
                for p, q, r, s in zip(a, b, c, d, strict=True)
            )
            yield x, y
