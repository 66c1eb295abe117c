"""Draws playing cards with one big rank and one big suit, which is all that reads on a phone."""

from enum import Enum, auto
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.common.drawing.canvas import Canvas, Palette, Sprite
from bot.common.drawing.lettering import font, lettering
from bot.common.drawing.paint import (
    DARK,
    FELT,
    FELT_LINE,
    FELT_SHADE,
    GOLD,
    RED,
    SUPERSAMPLE,
    WHITE,
    Box,
    Size,
    panel,
    stamp,
)
from engine.cards import SUIT_SYMBOLS, Card, Cards, rank_label, rank_of, suit_of

TWO_COLOURS = (DARK, RED, RED, DARK)
FOUR_COLOURS = ((10, 128, 58), (22, 92, 214), RED, DARK)
LIT_PAPER, DIM_PAPER = (255, 250, 228), (134, 158, 148)
DIM_RED = (138, 28, 44)
CARD_COLOURS = (LIT_PAPER, DIM_PAPER, DIM_RED)

# Discord scales this to its embed's width, where it is 80 to 110 px high and still sharp.
STRIP = Box(0, 0, 800, 220)
HOLE_CARD = (132, 184)
_STRIP_COLOURS = (FELT, FELT_LINE, FELT_SHADE, WHITE, *FOUR_COLOURS)


class Light(Enum):
    PLAIN = auto()
    LIT = auto()
    DIM = auto()


@lru_cache(maxsize=512)  # A seat message shows the same cards all hand long, at hundreds of tables.
def draw_cards(cards: Cards, *, four_colours: bool) -> bytes:
    """Draws a person's own cards, on a strip of felt."""
    image = Canvas(_empty_strip(len(cards)), _STRIP_COLOURS)
    for card, x in zip(cards, _across_the_strip(len(cards)), strict=True):
        lay_card(image, card, Box.around(x, STRIP.y, *HOLE_CARD), Light.PLAIN, four_colours=four_colours)
    return image.png()


@cache
def _empty_strip(cards: int) -> Image.Image:
    """Draws a strip of felt with the shadows of its cards."""
    image = Image.new("RGB", STRIP.size, FELT)
    panel(image, STRIP.inset(30), FELT_LINE)
    panel(image, STRIP.inset(33), FELT)
    for x in _across_the_strip(cards):
        panel(image, Box.around(x, STRIP.y + 5, *HOLE_CARD), FELT_SHADE, 14)
    return image


def _across_the_strip(cards: int) -> list[int]:
    pitch = HOLE_CARD[0] + 14
    return [STRIP.x + pitch * (2 * order + 1 - cards) // 2 for order in range(cards)]


def lay_card(image: Canvas, card: Card, box: Box, light: Light, *, four_colours: bool) -> None:
    image.lay(_card_sprite(image.palette, card, box.size, light, four_colours), box)


@lru_cache(maxsize=384)  # A deck in each size and light that a table of four shows.
def _card_sprite(palette: Palette, card: Card, size: Size, light: Light, four_colours: bool) -> Sprite:
    return palette.sprite(card_face(card, size, light, four_colours=four_colours))


def card_face(
    card: Card, size: Size, light: Light = Light.PLAIN, *, four_colours: bool = False
) -> Image.Image:
    """Draws a card with clear corners."""
    box, radius = Box(0, 0, *size), size[0] // 9
    ink = (FOUR_COLOURS if four_colours else TWO_COLOURS)[suit_of(card)]
    edge = {Light.PLAIN: WHITE, Light.LIT: GOLD, Light.DIM: DIM_PAPER}[light]
    face = Image.new("RGBA", size, (*edge, 0))
    panel(face, box, edge, radius)
    if light is Light.LIT:
        border = max(4, box.width // 17)
        panel(face, box.inset(border), LIT_PAPER, max(2, radius - border))
    elif light is Light.DIM and ink == RED:
        ink = DIM_RED
    rank = lettering(rank_label(rank_of(card)), round(box.height * 0.45), round(box.width * 0.82))
    stamp(face, rank, box.x, round(box.height * 0.255), ink)
    stamp(face, _pip(suit_of(card), round(box.height * 0.38)), box.x, round(box.height * 0.735), ink)
    return face


@lru_cache(maxsize=8)
def card_back(size: Size) -> Image.Image:
    box, across = Box(0, 0, *size), size[0]
    back = Image.new("RGBA", size, (*WHITE, 0))
    panel(back, box, WHITE, across // 6)
    panel(back, box.inset(across // 14), RED, across // 9)
    panel(back, box.inset(across // 5), DIM_RED, across // 16)
    return back


@lru_cache(maxsize=8)
def card_backs(size: Size) -> Image.Image:
    """Draws two cards face down in a small fan, which fills `size`."""
    width, height = (side * SUPERSAMPLE for side in size)
    across = round(min(height * 0.62, width * 0.52))
    back = card_back((across, round(across * 1.38)))
    fan = Image.new("RGBA", (width, height))
    for side in (-1, 1):
        leaning = back.rotate(-9 * side, Image.Resampling.BICUBIC, expand=True)
        place = Box.around(width // 2 + side * across // 3, height // 2, *leaning.size)
        fan.alpha_composite(leaning, place[:2])
    return fan.reduce(SUPERSAMPLE)


@lru_cache(maxsize=48)
def _pip(suit: int, height: int) -> Image.Image:
    mask = Image.new("L", (400, 400))
    ImageDraw.Draw(mask).text((200, 200), SUIT_SYMBOLS[suit], 255, font(300), anchor="mm")
    mask = mask.crop(mask.getbbox())
    return mask.resize((round(height * mask.width / mask.height), height), Image.Resampling.LANCZOS)
