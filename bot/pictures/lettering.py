"""Type that fits the room it is given."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.paint import Box, Colour, stamp

CAP_HEIGHT = 0.73
NARROWEST = 0.8  # DejaVu is a wide face, and reads better condensed this far than made smaller.


@cache
def font_file() -> Path:
    """matplotlib ships the font, but importing it would cost every bot tens of megabytes."""
    spec = find_spec("matplotlib")
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans-Bold.ttf"


@lru_cache(maxsize=24)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(), size)


@lru_cache(maxsize=2048)
def width_of(text: str, size: int) -> float:
    return font(size).getlength(text)


def fits(text: str, size: int, room: int) -> bool:
    return width_of(text, size) * NARROWEST <= room


@lru_cache(maxsize=512)
def lettering(text: str, size: int, room: int) -> Image.Image:
    """A stencil with its capitals centred: condensed to fit `room`, and then shrunk if it must be."""
    width, height = round(width_of(text, size)) + 4, round(size * 1.4)
    mask = Image.new("L", (width, height))
    baseline = round((height + size * CAP_HEIGHT) / 2)
    ImageDraw.Draw(mask).text((2, baseline), text, 255, font(size), anchor="ls")
    if width <= room:
        return mask
    shrink = min(1, room / (width * NARROWEST))
    return mask.resize((room, max(1, round(height * shrink))), Image.Resampling.BICUBIC)


def write(image: Image.Image, box: Box, text: str, size: int, colour: Colour) -> None:
    stamp(image, lettering(text, size, box.width), box.x, box.y, colour)


def brief(chips: int, least: int = 10_000) -> str:
    """`12.3K`, from `least` up. Rounded towards zero, so that nobody seems richer than they are."""
    sign, chips = "−" * (chips < 0), abs(chips)
    for unit, letter in ((10**9, "B"), (10**6, "M"), (10**3, "K")):
        if chips >= max(unit, least):
            step = 10 ** (len(str(chips)) - 3)
            return f"{sign}{chips // step * step / unit:g}{letter}"
    return f"{sign}{chips:,}"


def amount(chips: int, size: int, room: int) -> str:
    """In full wherever there is room."""
    return f"{chips:,}" if fits(f"{chips:,}", size, room) else brief(chips)
