"""Holds what the line charts share: matplotlib, laid out in pixels and in the bot's colours.

It is imported late, because it is slow and large, and many bots are never asked for a chart.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PIL import Image

from bot.common.drawing.lettering import font_file, lettering
from bot.common.drawing.paint import DARK, MUTED, PLATE, WHITE, Box, Colour, stamp

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

DPI = 72  # Which makes one of matplotlib's points a pixel.
TYPE_SIZE = 28


class Sheet:
    def __init__(self, canvas: Box) -> None:
        from matplotlib.figure import Figure

        self._size = canvas.size
        self._figure = Figure((canvas.width / DPI, canvas.height / DPI), dpi=DPI, facecolor=rgb(DARK))

    def axes(self, box: Box) -> "Axes":
        width, height = self._size
        fractions = box.left / width, 1 - box.bottom / height, box.width / width, box.height / height
        return self._figure.add_axes(fractions)

    def finish(self) -> Image.Image:
        from matplotlib.backends.backend_agg import FigureCanvasAgg

        pixels, size = FigureCanvasAgg(self._figure).print_to_buffer()  # type: ignore[no-untyped-call]
        self._figure.clear()
        return Image.frombytes("RGBA", size, pixels).convert("RGB")


def mark_scale(axis: "Axis", start: float, end: float, most: int, written: Callable[[int], str]) -> None:
    """Marks an axis at round whole numbers, which part it into `most` stretches or fewer."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.ticker import MaxNLocator

    ticks = MaxNLocator(most, integer=True, steps=[1, 2, 5, 10]).tick_values(start, end)
    shown = [round(tick) for tick in ticks if start <= tick <= end]
    face = FontProperties(fname=font_file(), size=TYPE_SIZE - 2)
    axis.set_ticks(shown, [written(tick) for tick in shown], fontproperties=face, color=rgb(MUTED))


def draw_grid(axes: "Axes") -> None:
    axes.set(facecolor=rgb(DARK), axisbelow=True)
    axes.tick_params(length=0, pad=14)
    axes.spines[:].set_visible(False)
    axes.grid(color=rgb(PLATE), linewidth=2)


def write_left(image: Image.Image, box: Box, text: str, size: int) -> None:
    words = lettering(text, size, box.width)
    stamp(image, words, box.left + words.width // 2, box.y, WHITE)


def rgb(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
