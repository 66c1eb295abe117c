import pytest
from PIL import Image, ImageDraw

from bot.common.drawing.lettering import CAP_HEIGHT, font, lettering, write
from bot.common.drawing.paint import WHITE, Box


def ink(image):
    return image.crop(image.getbbox()).convert("L").tobytes()


@pytest.mark.parametrize("size", [27, 32, 36])
@pytest.mark.parametrize("text", ["1,250", "980", "Ågypsy", "once", "_", "'"])
def test_every_line_is_whole_and_sits_on_the_same_baseline(text, size):
    box = Box(0, 0, 300, 100)
    written, plain = Image.new("RGB", box.size), Image.new("RGB", box.size)
    write(written, box, text, size, WHITE)
    ImageDraw.Draw(plain).text((20, round(box.y + size * CAP_HEIGHT / 2)), text, WHITE, font(size), "ls")
    assert ink(written) == ink(plain)
    assert written.getbbox()[3] == pytest.approx(plain.getbbox()[3], abs=1)


def test_a_stencil_of_figures_is_no_taller_than_they_are():
    assert lettering("980", 32, 200).height <= 32 * CAP_HEIGHT + 3


def test_a_blank_line_draws_nothing():
    assert lettering(" ", 32, 200).getbbox() is None
