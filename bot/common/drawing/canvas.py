"""Draws a picture straight in its palette's numbers, one byte to a pixel.

A table is drawn after every move. In full colour, most of that time would go on finding each pixel's number.
"""

import struct
import weakref
from collections.abc import Callable
from functools import cache
from itertools import chain, combinations
from typing import NamedTuple, TypeVar

import numpy as np
from cachetools import cached
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image

Colour = tuple[int, int, int]
Bounds = tuple[int, int, int, int]
Pixels = NDArray[np.uint8]
T = TypeVar("T")

INLAY_COLOURS = 190  # Of a palette's 256, those that are shared out among inlays.
_HALF_OPAQUE = 128
_PNG_SIGNATURE, _BIT_DEPTH, _INDEXED = b"\x89PNG\r\n\x1a\n", 8, 3


class Sprite(NamedTuple):
    """Holds a small picture with hard edges, in one palette's numbers, at a third of an image's memory."""

    numbers: Pixels  # 0 where it is clear.
    clear: Pixels  # Every bit is set where it is.


class Palette:
    """Holds some named colours, and the blends between them that smooth an edge."""

    def __init__(self, colours: tuple[Colour, ...]) -> None:
        blends = bytes(
            (near * thirds + far * (3 - thirds)) // 3
            for pair in combinations(colours, 2)
            for thirds in (1, 2)
            for near, far in zip(*pair, strict=True)
        )
        room = 256 - INLAY_COLOURS - len(colours)
        self._image = Image.frombytes("RGB", (len(blends) // 3, 1), blends).quantize(room)
        self.rgb = bytes([*chain(*colours), *(self._image.getpalette() or ())])
        self._image.putpalette(self.rgb)
        self.inked = cache(self._inked)
        self.sprite_of = _kept_with_its_image(self.sprite)
        self.rows_of = _kept_with_its_image(self._rows_of)

    def sprite(self, image: Image.Image) -> Sprite:
        opaque = _opaque(image)
        return Sprite(self._numbers_of(image) & opaque, ~opaque)

    def _inked(self, ink: Colour) -> Pixels:
        """Returns the number that a pixel takes, by how far the ink covers it and the number that it had."""
        colours = np.frombuffer(self.rgb, np.uint8).reshape(-1, 3).astype(np.float32)
        cover = np.linspace(0, 1, 256, dtype=np.float32)[:, None, None]
        mixed = colours + cover * (np.array(ink, np.float32) - colours)
        nearest = ((colours**2).sum(axis=1) - 2 * mixed @ colours.T).argmin(axis=2)
        return np.asarray(nearest, np.uint8)

    def _numbers_of(self, image: Image.Image) -> Pixels:
        return _copied(image.convert("RGB").quantize(palette=self._image, dither=Image.Dither.NONE))

    def _rows_of(self, image: Image.Image) -> Pixels:
        """Converts an image to PNG rows.

        Each row of a PNG begins with the number of its filter, and 0 is none.
        """
        return np.pad(self._numbers_of(image), ((0, 0), (1, 0)))


def _kept_with_its_image(read: Callable[[Image.Image], T]) -> Callable[[Image.Image], T]:
    """Caches a function's result for as long as its image lives.

    Images are shared and never changed, but they cannot be hashed, as `cache` would need.
    """
    kept: dict[int, T] = {}

    @cached(kept, key=id)
    def read_once(image: Image.Image) -> T:
        weakref.finalize(image, kept.pop, id(image), None)
        return read(image)

    return read_once


def _copied(image: Image.Image) -> Pixels:
    """Copies an image's pixels.

    Pillow's own bytes are cut from a 64 KB block, and keeping them leaves the rest of it hard to reuse.
    """
    return np.array(image)


def _opaque(mask: Image.Image) -> Pixels:
    """Returns pixels with every bit set where a sprite or a hard mask covers, and none elsewhere."""
    cover = np.asarray(mask.convert("L") if mask.mode == "1" else mask.getchannel("A"))
    return (cover >= _HALF_OPAQUE) * np.uint8(255)


def _cover(under: Pixels, over: Pixels | np.uint8, opaque: Pixels) -> None:
    """Copies the opaque pixels, in half the time of `np.copyto` with `where`."""
    changes = under ^ over
    changes &= opaque
    under ^= changes


_palette = cache(Palette)
_pixels_of = _kept_with_its_image(_copied)
_opaque_in = _kept_with_its_image(_opaque)
_colours_of = _kept_with_its_image(lambda image: np.array(image.getpalette(), np.uint8))


class Canvas:
    def __init__(self, backdrop: Image.Image, colours: tuple[Colour, ...]) -> None:
        self.palette = _palette(colours)
        self._rgb = self.palette.rgb
        self._rows = self.palette.rows_of(backdrop).copy()
        self._pixels = self._rows[:, 1:]

    def paste(self, source: Colour | Image.Image, box: Bounds, mask: Image.Image) -> None:
        """Pastes a colour through a stencil, or a sprite through itself, as Pillow does.

        Sprites get hard edges.
        """
        if isinstance(source, Image.Image):
            self.lay(self.palette.sprite_of(source), box)
            return
        under, part = self._within(box)
        if mask.mode == "1":
            _cover(under, self.palette.inked(source)[-1, 0], _opaque_in(mask)[part])
        else:
            inked = self.palette.inked(source)
            under[:] = inked.take(_pixels_of(mask)[part] * np.uint16(inked.shape[1]) + under)

    def lay(self, sprite: Sprite, box: Bounds) -> None:
        under, part = self._within(box)
        under &= sprite.clear[part]
        under |= sprite.numbers[part]

    def set_in(self, inlay: Image.Image, box: Bounds, mask: Image.Image) -> None:
        """Sets an inlay into the canvas. It brings colours of its own, so nothing can be pasted over it."""
        under, part = self._within(box)
        _cover(under, _pixels_of(inlay)[part] + len(self._rgb) // 3, _opaque_in(mask)[part])
        self._rgb += _colours_of(inlay).tobytes()

    def png(self) -> bytes:
        """Encodes the canvas as PNG.

        ISA-L packs flat colours as tightly as Pillow's zlib does, in a tenth of the time.
        """
        height, width = self._pixels.shape
        chunks = {
            b"IHDR": struct.pack(">IIBB3x", width, height, _BIT_DEPTH, _INDEXED),
            b"PLTE": self._rgb,
            b"IDAT": isal_zlib.compress(self._rows.data),
            b"IEND": b"",
        }
        return _PNG_SIGNATURE + b"".join(
            len(data).to_bytes(4) + kind + data + isal_zlib.crc32(kind + data).to_bytes(4)
            for kind, data in chunks.items()
        )

    def _within(self, box: Bounds) -> tuple[Pixels, tuple[slice, slice]]:
        """Returns the pixels under a box, and the part of the box that is on the canvas."""
        left, top, right, bottom = box
        under = self._pixels[max(0, top) : max(0, bottom), max(0, left) : max(0, right)]
        down, across = max(0, -top), max(0, -left)
        return under, (slice(down, down + under.shape[0]), slice(across, across + under.shape[1]))
