from itertools import combinations_with_replacement
from string import Formatter

import pytest

from bot.common.words import hands
from bot.common.words.language import listing, number, ordinal, percent, signed
from engine.rules import ranking
from tests.bot.common.words.reading import catalogue


def test_numbers():
    assert [number(n) for n in (0, 999, 1000)] == ["0", "999", "1,000"]
    assert number(10**33 + 1) == "1" + ",000" * 10 + ",001"
    assert [signed(n) for n in (1200, -2.54, 3.0, -0.04)] == ["+1,200", "−2.5", "+3", "0"]
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 21, 113))) == "1st 2nd 3rd 4th 11th 12th 21st 113th"


def test_lists():
    assert [listing(["Ada", "Ben", "Cy"][:n]) for n in (1, 2, 3)] == ["Ada", "Ada and Ben", "Ada, Ben and Cy"]


@pytest.mark.parametrize(
    ("share", "in_text", "in_a_picture"),
    [(0.004, "under 1%", "<1%"), (0.007, "1%", "1%"), (0.993, "99%", "99%"), (0.996, "over 99%", ">99%")],
)
def test_text_and_pictures_give_one_chance(share, in_text, in_a_picture):
    assert (percent(share), percent(share, brief=True)) == (in_text, in_a_picture)


def test_players_and_scripts_are_given_the_same_name_for_every_hand():
    for ranks in combinations_with_replacement(range(13), 5):
        offsuit = [4 * rank + place % 4 for place, rank in enumerate(ranks)]
        for cards in offsuit, [4 * rank for rank in ranks]:
            if len(set(cards)) == 5:
                assert hands.hand_name(ranking.strength(cards)) == ranking.hand_name(ranking.strength(cards))


def test_every_blank_in_a_message_has_a_name_for_translators():
    texts = [text for _, forms in catalogue() for text in forms]
    assert len(texts) > 500
    blanks = {name for text in texts for _, name, *_ in Formatter().parse(text) if name is not None}
    assert [name for name in blanks if not name.isidentifier()] == []
