import subprocess
import sys

import pytest
from PIL import ImageColor

from bot.table.pictures.race import CANVAS, KEY, PLOT, STYLES, draw_chart, thinned
from tests.bot.table.pictures.looking import opened, share_of

pytestmark = pytest.mark.filterwarnings("error")
FIRST = ImageColor.getrgb(STYLES[0][0])


def chart(*lines, label="Chips"):
    return opened(draw_chart(lines, label=label))


def test_the_chart_follows_its_values_and_label():
    line = ("Ada", [0, -50, 20])
    assert chart(line) == chart(line)
    assert chart(line) != chart(("Ada", [0, 50, 20]))
    assert chart(line) != chart(line, label="Net")


def test_any_name_is_shown_as_plain_text():
    names = ["_hidden", "_other", r"$\broken{$", "山田", "🦊 Fox"]
    assert len({chart((name, [1, 2])).crop(KEY).tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("lines", [[], [("Ada", [])], [("Ada", [None])], [("Ada", [0])], [("Ada", [-5, -5])]])
def test_next_to_nothing_can_be_drawn(lines):
    assert chart(*lines).size == CANVAS.size


def test_an_absence_is_a_gap_and_a_single_hand_still_shows():
    middle = (PLOT.x - 20, PLOT.top, PLOT.x + 20, PLOT.bottom)
    assert share_of(chart(("Ada", [5, 5, None, 5, 5])), FIRST, middle) == 0
    assert share_of(chart(("Ada", [None, None, 5, None, None])), FIRST, middle) > 0


def test_thinning_keeps_peaks_and_gaps():
    values = [100] * 5000
    values[1234], values[2345], values[3456] = 900, -900, None
    kept = thinned(values, 100)
    assert {0, 1234, 2345, 3455, 3456, 3457, 4999} <= set(kept)
    assert len(kept) < 120


def test_a_crowd_over_a_long_night_makes_a_small_file():
    lines = [(f"P{n}", [(n - 18) * hand + hand * 37 % 500 for hand in range(3000)]) for n in range(36)]
    assert len(draw_chart(lines, label="Net")) < 80_000


def test_lines_differ_by_more_than_colour():
    assert len({marker for _, marker, _ in STYLES}) == len(STYLES)


def test_matplotlib_waits_for_the_first_chart():
    program = (
        "import sys, bot.table.pictures.race, bot.table.pictures.picture, bot.table.pictures.cards as cards;"
        "cards.draw_cards((0, 1), four_colours=False); sys.exit('matplotlib' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
