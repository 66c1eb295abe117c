"""Draws everyone's chips, hand by hand."""

from collections.abc import Sequence
from math import nan
from typing import TYPE_CHECKING, Any

from bot.common.drawing.lettering import brief, write
from bot.common.drawing.names import name_tags
from bot.common.drawing.paint import DARK, EDGE, MUTED, Box, encode
from bot.common.drawing.plotting import TYPE_SIZE, Sheet, draw_grid, mark_scale, rgb, write_left
from bot.common.words.language import _

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Values = Sequence[int | None]

CANVAS = Box(0, 0, 900, 676)
PLOT = Box(116, 76, 612, 584)
KEY = Box(656, PLOT.top, 888, PLOT.bottom)
SAMPLE = 52  # The length of a line in the key.
MOST_POINTS = 600  # Shared among the lines: any more is a tangle on a phone.

# Each line has its own marker too, and those of a like colour differ in their dashes.
STYLES = (
    ("#ffcd54", "o", "-"),
    ("#60c8ff", "s", "-"),
    ("#ff7a70", "^", "-"),
    ("#5fdc9a", "D", "-"),
    ("#c9a0ff", "v", "--"),
    ("#ffffff", "X", "--"),
    ("#ff9d3c", "P", "--"),
    ("#ff9ad5", "*", ":"),
    ("#3fe0e0", "<", ":"),
    ("#c5e84f", ">", ":"),
)


def draw_chart(lines: Sequence[tuple[str, Values]], *, label: str, steps: str = "") -> bytes:
    """Plots the values after hand 0, 1, 2 and so on, which are None away from the table.

    The ten who played most are named.

    `steps` names what is counted along the bottom, if it is not hands.
    """
    played = {n: values for n, (_name, values) in enumerate(lines, 1) if any(v is not None for v in values)}
    named = sorted(sorted(played, key=lambda n: _prominence(played[n]), reverse=True)[: len(STYLES)])
    styles = {number: _style(order) for order, number in enumerate(named)}
    grey = {"color": rgb(EDGE), "linewidth": 2, "zorder": 1.8}

    sheet = Sheet(CANVAS)
    axes, key = sheet.axes(PLOT), sheet.axes(KEY)
    for number, values in played.items():
        hands = thinned(values, max(30, MOST_POINTS // len(played)))
        _plot(axes, values, hands, styles.get(number, grey), named.index(number) if number in named else 0)
    _draw_axes(axes, list(played.values()))

    # matplotlib draws only the key's lines. Names are people's own text, which it would read as markup.
    tags = name_tags({number: lines[number - 1][0] for number in named}, TYPE_SIZE, KEY.width - SAMPLE - 10)
    rows = [(tags[n], styles[n]) for n in sorted(named, key=lambda n: -_known(played[n])[-1])]
    if others := len(played) - len(named):
        # Translators: more players, in the chart's legend.
        rows.append((_("{count} more").format(count=others), grey))
    key.set(xlim=(KEY.left, KEY.right), ylim=(KEY.bottom, KEY.top))
    key.set_axis_off()
    key.axvline(KEY.left - 14, color=rgb(EDGE), linewidth=2, clip_on=False)
    pitch = min(56, KEY.height // max(1, len(rows)))
    heights = [KEY.top + pitch * order + pitch // 2 for order in range(len(rows))]
    for (_tag, style), y in zip(rows, heights, strict=True):
        key.plot([KEY.left, KEY.left + SAMPLE / 2, KEY.left + SAMPLE], [y] * 3, markevery=[1], **style)

    image = sheet.finish()
    for (tag, _line), y in zip(rows, heights, strict=True):
        write_left(image, Box(KEY.left + SAMPLE + 10, y, KEY.right, y), tag, TYPE_SIZE)
    write_left(image, Box(24, 14, CANVAS.right - 24, 62), label, 34)
    # Translators: the chart's axis, of hands' numbers.
    write(image, Box(PLOT.left, 634, PLOT.right, 666), steps or _("Hand"), TYPE_SIZE, MUTED)
    return encode(image, effort=7)  # Tangled lines pack badly, and a chart is seldom asked for.


def thinned(values: Values, points: int) -> list[int]:
    """Returns the hands worth plotting: in each stretch the best and worst, and every arrival and
    departure.
    """
    there = [False, *(value is not None for value in values), False]
    kept = {hand for hand in range(len(values)) if len(set(there[hand : hand + 3])) > 1}
    step = 2 * len(values) // points + 1
    for start in range(0, len(values), step):
        stretch = [(v, hand) for hand, v in enumerate(values[start : start + step], start) if v is not None]
        if stretch:
            kept |= {min(stretch)[1], max(stretch)[1]}
    return sorted(kept)


def _plot(axes: "Axes", values: Values, hands: Sequence[int], style: dict[str, Any], order: int) -> None:
    points = [values[hand] for hand in hands]
    # Staggered, so that lines which run together do not hide each other's markers.
    gap = max(1, len(hands) // 4)
    marked = set(range(gap * order // len(STYLES), len(hands), gap))
    # The end of each stay is marked, or a single hand would not show at all.
    marked |= {index for index, following in enumerate([*points[1:], None]) if following is None}
    heights = [nan if value is None else value for value in points]
    axes.plot(hands, heights, markevery=sorted(marked), clip_on=False, **style)


def _draw_axes(axes: "Axes", lines: Sequence[Values]) -> None:
    known = [0, *(value for values in lines for value in _known(values))]
    low, high, last = min(known), max(*known, 1), max([2, *map(len, lines)]) - 1
    margin = (high - low) * 0.04
    least = 1000 if low < 0 or high >= 10_000 else 10_000
    mark_scale(axes.xaxis, 0, last, 5, lambda hand: brief(hand, 1000))
    mark_scale(axes.yaxis, low - margin, high + margin, 6, lambda chips: brief(chips, least))
    axes.set(xlim=(0, last), ylim=(low - margin, high + margin))
    draw_grid(axes)
    axes.axhline(0, color=rgb(MUTED), linewidth=2, zorder=1.5)


def _style(order: int) -> dict[str, Any]:
    colour, marker, dashes = STYLES[order]
    return {
        "color": colour,
        "linestyle": dashes,
        "linewidth": 4.5,
        "marker": marker,
        "markersize": {"*": 30, "s": 18, "D": 17}.get(marker, 22),
        "markeredgecolor": rgb(DARK),
        "markeredgewidth": 1.5,
    }


def _prominence(values: Values) -> tuple[int, int]:
    """Returns hands played, and among equals the size of the result."""
    known = _known(values)
    return len(known), abs(known[-1] - known[0])


def _known(values: Values) -> list[int]:
    return [value for value in values if value is not None]
