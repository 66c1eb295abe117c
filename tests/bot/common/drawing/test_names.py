import pytest

from bot.common.drawing.lettering import amount, brief, fits, lettering
from bot.common.drawing.names import drawable, legible, name_tags


def tags(*names):
    return list(name_tags(dict(enumerate(names, 1)), 28, 152).values())


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoe\u0308", "Zoë"),
        ("Саша", "Саша"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("🔥 Ada 🦊\ufe0f", "Ada"),
        ("Z\u0337\u0322a\u0336\u0353l\u0334go", "Zalgo"),
        ("Ken 山田太郎", "Ken"),
        ("two\nlines\u202e", "two lines"),
        (":)", ":)"),
        ("김민준", "GimMinJun"),
        ("さくら2", "Sakura2"),
        ("王伟", "WangWei"),
        ("🦊", "Fox"),
        ("\u2800\u200b", "Player 1"),
    ],
)
def test_a_name_keeps_what_the_font_can_draw_or_is_spelt_in_latin_letters(name, drawn):
    assert tags(name) == [drawn]


def test_right_to_left_names_need_a_shaper():
    assert drawable("שרה", right_to_left=True) == "שרה"
    assert drawable("שרה", right_to_left=False) == ""
    assert legible("שרה", right_to_left=False) == "Srh"


@pytest.mark.parametrize(
    "names",
    [
        ("山田", "김민준", "🦊"),
        ("Ada", "Ada🔥", "Ada #1"),
        ("\u2800", "Player 1"),
        ("山田", "ShanTian"),
        ("W" * 31 + "a", "W" * 31 + "b"),
    ],
)
def test_tags_differ_and_fit(names):
    assert len(set(tags(*names))) == len(names)
    assert all(fits(tag, 28, 152) for tag in tags(*names))


def test_amounts_are_whole_where_they_fit_and_never_rounded_up():
    assert amount(100_000_000, 26, 152) == "100,000,000"
    assert amount(100_000_000, 28, 100) == "100M"
    assert [brief(n) for n in (9_999, 12_399, 999_999, -1_250_000)] == ["9,999", "12.3K", "999K", "−1.25M"]


def test_text_never_outgrows_its_room():
    assert lettering("W" * 40, 30, 100).width == 100
