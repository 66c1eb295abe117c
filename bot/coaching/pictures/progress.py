"""Draws one person's chips beside what they could expect, and under that their accuracy and puzzle rating."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.coaching.rules.progress import Progress
from bot.common.drawing.lettering import brief
from bot.common.drawing.paint import MUTED, Box, encode
from bot.common.drawing.plotting import TYPE_SIZE, Sheet, draw_grid, mark_scale, rgb, write_left
from bot.common.words.language import _, number, percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WIDTH, ROW_HEIGHT, TITLE_HEIGHT = 900, 260, 62
# The two that share a chart differ in their dashes too.
WON = {"color": "#ffcd54", "linewidth": 5}
EXPECTED = {"color": "#60c8ff", "linewidth": 5, "linestyle": (0, (1.5, 1))}
ACCURACY = {"color": "#5fdc9a", "linewidth": 5}
RATING = {"color": "#c9a0ff", "linewidth": 5}
_ENDED: dict[str, Any] = {"marker": "o", "markersize": 14, "markevery": [-1], "clip_on": False}
_KEY = (Box(500, 8, 680, 54), Box(680, 8, 890, 54))
_SAMPLE = 48  # The length of a line in the key.


class Panel(NamedTuple):
    title: str
    lines: list[tuple[Mapping[int, float], Mapping[str, Any]]]  # The points of each, and its style.
    spans: tuple[float, float]  # The scale covers at least these.
    written: Callable[[int], str]


def draw_progress(progress: Progress) -> bytes:
    """Draws a person's progress charts, leaving out any that has nothing to show."""
    rows = [row for row in (_chips(progress), [*_accuracy(progress), *_rating(progress)]) if row]
    sheet = Sheet(Box(0, 0, WIDTH, ROW_HEIGHT * len(rows)))
    titles = []
    for order, row in enumerate(rows):
        top, width = order * ROW_HEIGHT, WIDTH // len(row)
        for left, panel in zip(range(0, WIDTH, width), row, strict=True):
            plotted = Box(left + 112, top + TITLE_HEIGHT + 8, left + width - 40, top + ROW_HEIGHT - 54)
            _plot(sheet.axes(plotted), panel)
            room = _KEY[0].left if len(panel.lines) > 1 else width
            titles.append((Box(left + 20, top, left + room - 10, top + TITLE_HEIGHT), panel.title, 32))
    if progress.all_ins:
        for box, name, style in zip(_KEY, (_("Won"), _("Expected")), (WON, EXPECTED), strict=True):
            sample = sheet.axes(box._replace(right=box.left + _SAMPLE))
            sample.set_axis_off()
            sample.axhline(0.5, **style)  # type: ignore[arg-type]
            titles.append((box._replace(left=box.left + _SAMPLE + 10), name, TYPE_SIZE))
    image = sheet.finish()
    for title in titles:
        write_left(image, *title)
    return encode(image, effort=6)


def _chips(progress: Progress) -> list[Panel]:
    if not progress.hands:
        return []
    panel = Panel(_("Big blinds, by hand"), [(dict(enumerate(progress.won)), WON)], (-2, 2), _short)
    if progress.all_ins:
        panel.lines.append((dict(enumerate(progress.expected)), EXPECTED))
    return [panel]


def _accuracy(progress: Progress) -> list[Panel]:
    points = {hand: 100 * share for hand, share in progress.accuracy.items()}
    panel = Panel(_("Accuracy, by hand"), [(points, ACCURACY)], (80, 100), lambda n: percent(n / 100))
    return [panel] if points else []


def _rating(progress: Progress) -> list[Panel]:
    if not progress.ratings:
        return []
    first, points = progress.ratings[0], dict(enumerate(progress.ratings))
    return [Panel(_("Rating, by puzzle"), [(points, RATING)], (first - 50, first + 50), number)]


def _plot(axes: "Axes", panel: Panel) -> None:
    for points, style in panel.lines:
        axes.plot(list(points), list(points.values()), **style, **_ENDED)
    heights = [*panel.spans, *(height for points, _style in panel.lines for height in points.values())]
    margin = (max(heights) - min(heights)) * 0.04
    low, high, last = min(heights) - margin, max(heights) + margin, max(panel.lines[0][0])
    mark_scale(axes.xaxis, 0, last, 4, _short)
    mark_scale(axes.yaxis, low, high, 5, panel.written)
    axes.set(xlim=(0, last), ylim=(low, high))
    draw_grid(axes)
    if panel.spans[0] < 0:
        axes.axhline(0, color=rgb(MUTED), linewidth=2, zorder=1.5)


def _short(amount: int) -> str:
    return brief(amount, 1000)
