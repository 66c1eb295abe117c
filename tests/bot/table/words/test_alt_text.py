import pytest

from benchmarks.pictures import played
from bot.table.rules.scene import Viewer
from bot.table.words.alt_text import LONGEST, alt_text
from engine.cards import parse_cards
from engine.rules.settings import Mode
from engine.table.seats import Staying
from tests.bot.table.pictures.looking import scene
from tests.engine.telling import changed, game_of

NAMES = ("Ada", "Ben", "Cy")


def test_it_gives_each_last_move_and_the_price():
    text = alt_text(scene(played(NAMES, [1000] * 3, "ccc" + "crr")))
    assert "Ben: 980 chips, checked, to act, 360 to call." in text
    assert "Cy: 920 chips, bet 60. Ada: 620 chips, button, raised to 360." in text


def test_it_names_the_winning_hand():
    assert alt_text(scene(played(NAMES, [1000] * 2, "c" * 8))).endswith(". Straight, king high.")


def test_it_has_those_who_are_not_dealt_in():
    game = changed(game_of(1000, 1000, 700, mode=Mode.CASH), 3, state=Staying.SITTING_OUT, name="Cy")
    assert "Cy: 700 chips, not dealt in." in alt_text(scene(game.next_hand()))


def test_only_a_viewers_scene_has_their_cards():
    public = scene(played(NAMES, [1000] * 2, ""))
    assert "ace of clubs" in alt_text(public.seen_by(Viewer(0, parse_cards("AcKd")))).lower()
    assert "clubs" not in alt_text(public)


@pytest.mark.parametrize(("story", "dealer_steps"), [("a" * 9, 0), ("a" * 10, 2), ("a" * 10, 99)])
def test_the_busiest_table_fits_with_every_seat(story, dealer_steps):
    names, stacks = [str(n) * 32 for n in range(10)], [100_000_000 - 9_876_543 * n for n in range(10)]
    game = played(names, stacks, story, dealer_steps=dealer_steps)
    text = alt_text(scene(game, dict.fromkeys(range(10), 0.1)))
    assert len(text) <= LONGEST
    assert all(f"{name[:5]}: " in text for name in names)
