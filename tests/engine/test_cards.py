import pytest

from engine.cards import DECK, CardError, labels, notation, parse_cards, rank_of, require_distinct, suit_of
from tests.bot.common.words.reading import explained


@pytest.mark.parametrize(
    "text", ["AhTd", "ah td", "AH10D", "A♥, 10♦", "A♥\ufe0f10♦\ufe0f", "A♡ T♢", "['Ah', 'Td']", "`Ah-10d`"]
)
def test_cards_are_read_as_people_type_them(text):
    assert parse_cards(text) == (50, 33)


@pytest.mark.parametrize(
    ("text", "culprit"), [("Ah 1d", "1d"), ("11h", "11h"), ("AhK", "K"), ("Ax", "Ax"), ("hA", "hA")]
)
def test_a_bad_card_is_named(text, culprit):
    with explained(CardError, f"'{culprit}' is not a card"):
        parse_cards(text)


def test_writing_cards():
    assert labels([0, 34, 51]) == "2♣ 10♥ A♠"
    assert notation([0, 34, 51]) == "2cThAs"
    assert (rank_of(34), suit_of(34)) == (8, 2)


@pytest.mark.parametrize("write", [labels, notation])
def test_the_whole_deck_reads_back(write):
    assert parse_cards(write(DECK)) == tuple(range(52))


def test_a_repeat_is_named():
    require_distinct(DECK)
    with explained(CardError, "Ah appears twice"):
        require_distinct(parse_cards("Ah Kd ah"))
