"""Draws type that fits the room it is given."""

from decimal import Decimal
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import get_ident

from PIL import Image, ImageDraw, ImageFont

from bot.common.drawing.paint import Box, Colour, Surface, stamp
from bot.common.words.language import number

CAP_HEIGHT = 0.73  # Of DejaVu's capitals, as a share of the type size.
LINE_HEIGHT = 1.4
MARGIN = 2  # Pixels on each side of a stencil, for letters that overhang.
BRIEF_DIGITS = 3
NARROWEST = 0.8  # DejaVu is a wide face, and reads better condensed this far than made smaller.


@cache
def font_file() -> Path:
    """Finds the font's file. matplotlib ships the font, but importing it would cost every bot tens of
    megabytes.
    """
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("matplotlib is needed for its font", name="matplotlib")
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans-Bold.ttf"


def font(size: int) -> ImageFont.FreeTypeFont:
    """Returns this thread's font, because FreeType does not let two threads use one at once."""
    return _font(size, get_ident())


@lru_cache(maxsize=48)
def _font(size: int, _thread: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(), size)


@lru_cache(maxsize=2048)
def width_of(text: str, size: int) -> float:
    return font(size).getlength(text)


def fits(text: str, size: int, room: int) -> bool:
    return width_of(text, size) * NARROWEST <= room


@lru_cache(maxsize=2048)  # The names, stacks and pots of some hundreds of tables.
def lettering(text: str, size: int, room: int) -> Image.Image:
    """Draws a stencil with its capitals centred: condensed to fit `room`, and then shrunk if it must be."""
    width, height = round(width_of(text, size)) + 2 * MARGIN, round(size * LINE_HEIGHT)
    mask = Image.new("L", (width, height))
    baseline = round((height + size * CAP_HEIGHT) / 2)
    ImageDraw.Draw(mask).text((MARGIN, baseline), text, 255, font(size), anchor="ls")
    if width > room:
        shrink = min(1, room / (width * NARROWEST))
        mask = mask.resize((room, max(1, round(height * shrink))), Image.Resampling.BICUBIC)
    return _trimmed(mask)


def _trimmed(mask: Image.Image) -> Image.Image:
    """Trims a stencil's blank rows.

    Blank rows cost memory and time. As many go from the top as the bottom, so the centre stays put.
    """
    _, top, _, bottom = mask.getbbox() or (0, 0, *mask.size)
    blank = min(top, mask.height - bottom)
    return mask.crop((0, blank, mask.width, mask.height - blank))


def write(image: Surface, box: Box, text: str, size: int, colour: Colour) -> None:
    stamp(image, lettering(text, size, box.width), box.x, box.y, colour)


def brief(chips: int | Decimal, least: int = 10_000) -> str:
    """Abbreviates chips from `least` up, as `12.3K`. It rounds towards zero, so that nobody seems richer."""
    sign, chips = ("−", -chips) if chips < 0 else ("", chips)
    for unit, letter in ((10**9, "B"), (10**6, "M"), (10**3, "K")):
        if chips >= max(unit, least):
            step = 10 ** (len(str(int(chips))) - BRIEF_DIGITS)
            return f"{sign}{number(Decimal(chips // step * step) / unit)}{letter}"
    return sign + number(chips)


def amount(chips: int | Decimal, size: int, room: int) -> str:
    """Writes chips in full where there is room, and otherwise abbreviates them."""
    return number(chips) if fits(number(chips), size, room) else brief(chips)
