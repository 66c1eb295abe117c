"""Draws how often a player makes each play from each position, above how often sound play would."""

from textwrap import wrap

from PIL import Image

from bot.common.drawing.lettering import fits, write
from bot.common.drawing.paint import DARK, EDGE, GOLD, MUTED, PLATE, WHITE, Box, Colour, encode, slab
from bot.common.words.language import _
from bot.table.words.advice.leaks import play_name, position_name, shares
from engine.leaks.frequencies import Frequency, Play
from engine.leaks.report import Frequencies

SOUND: Colour = (96, 200, 255)
STANDS_OUT: Colour = (92, 62, 8)
FEW_CHANCES = 10  # A cell with fewer is dimmed.
_NAMES, _COLUMN, _ROW, _KEY, _MARGIN = 160, 146, 100, 60, 6
_WIDTH = _NAMES + len(Play) * _COLUMN + 2 * _MARGIN
_TYPE = 34  # A phone shows the picture at about a third of its size.


def draw_frequencies(frequencies: Frequencies) -> bytes:
    image = Image.new("RGB", (_WIDTH, (len(frequencies) + 1) * _ROW + 2 * _KEY + 2 * _MARGIN), DARK)
    _key(image, 0, (_("Top: you"), WHITE), (_("Below: sound play"), SOUND))
    for column, play in enumerate(Play):
        _heading(image, _cell_box(-1, column).inset(7), play_name(play))
    for row, (position, plays) in enumerate(frequencies.items()):
        _heading(image, _cell_box(row, 0)._replace(left=_MARGIN, right=_NAMES), position_name(position))
        for column, play in enumerate(Play):
            _cell(image, _cell_box(row, column), plays.get(play))
    few = _("Grey: under {count} spots").format(count=FEW_CHANCES)
    _key(image, image.height - _KEY - _MARGIN, (_("▲ too often  ▼ too seldom"), GOLD), (few, MUTED))
    return encode(image)


def _cell_box(row: int, column: int) -> Box:
    left, top = _MARGIN + _NAMES + column * _COLUMN, _MARGIN + _KEY + (row + 1) * _ROW
    return Box(left, top, left + _COLUMN, top + _ROW).inset(3)


def _cell(image: Image.Image, box: Box, frequency: Frequency | None) -> None:
    if frequency is None:
        write(image, box, "–", _TYPE, EDGE)
        return
    own, sound = shares(frequency)
    inks = (WHITE, SOUND) if frequency.chances >= FEW_CHANCES else (MUTED, MUTED)
    if frequency.stands_out:
        own, inks = ("▲" if frequency.own > frequency.sound else "▼") + own, (GOLD, SOUND)
    slab(image, box, STANDS_OUT if frequency.stands_out else PLATE, 10)
    inside = box.inset(6)
    write(image, inside._replace(bottom=box.y + 2), own, _TYPE + 6, inks[0])
    write(image, inside._replace(top=box.y + 4), sound, _TYPE, inks[1])


def _heading(image: Image.Image, box: Box, text: str) -> None:
    """Writes a heading, on two lines where it has several words and one would not do."""
    lines = [text]
    if not fits(text, _TYPE, box.width):
        wrapped = (wrap(text, width, break_long_words=False) for width in range(1, len(text) + 1))
        lines = next(each for each in wrapped if len(each) <= 2)
    for order, line in enumerate(lines):
        y = box.y + (2 * order + 1 - len(lines)) * (_TYPE + 6) // 2
        write(image, box._replace(top=y, bottom=y), line, _TYPE, WHITE)


def _key(image: Image.Image, top: int, *entries: tuple[str, Colour]) -> None:
    width = _WIDTH // len(entries)
    for order, (text, ink) in enumerate(entries):
        write(image, Box(order * width, top, (order + 1) * width, top + _KEY).inset(10), text, _TYPE, ink)
