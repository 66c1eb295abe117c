import numpy as np
import pytest

from engine.cards import CardError, parse_cards
from engine.odds.ranges import ANY_HAND, HOLDINGS, exactly, holding_index, parse_range, shape_of, without
from tests.bot.words.reading import explained


@pytest.mark.parametrize(
    ("text", "shapes", "holdings"),
    [
        ("QQ", "QQ", 6),
        ("QQ+", "QQ KK AA", 18),
        ("1010", "TT", 6),
        ("55-77", "55 66 77", 18),
        ("77-55", "55 66 77", 18),
        ("AK", "AKs AKo", 16),
        ("kas", "AKs", 4),
        ("KJo+", "KJo KQo", 24),
        ("A2s-A4s", "A2s A3s A4s", 12),
        ("KK+, AQs+ AA", "KK AA AQs AKs", 20),
        ("KK+,KK:0", "AA", 6),
        ("AhKd,22", "AKo 22", 7),
        ("A♥ 10♥", "ATs", 1),
    ],
)
def test_notation(text, shapes, holdings):
    held = HOLDINGS[parse_range(text) > 0].tolist()
    assert {shape_of(cards) for cards in held} == set(shapes.split())
    assert len(held) == holdings


def test_weights():
    assert parse_range("AA:1.0, KK:0.5, AKs:.25").sum() == 6 + 3 + 1
    assert np.array_equal(parse_range(" Random "), ANY_HAND)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "holds no hands"),
        ("AA:0", "holds no hands"),
        ("TT+,XX", "'XX'"),
        ("AAs", "'AAs'"),
        ("A2s-K5s", "'A2s-K5s'"),
        ("A2s-A5o", "'A2s-A5o'"),
        ("22-AK", "'22-AK'"),
        ("AA:1.5", "from 0 to 1"),
        ("AA,KK:0.001", "too small"),
        ("AA:nan", "from 0 to 1"),
        ("AhAh", "Ah appears twice"),
        ("Ah Kx", "'Kx' is not a card"),
        ("Ah", "two cards, not 1"),
        ("Ah Kd Qc", "two cards, not 3"),
    ],
)
def test_refusals(text, words):
    with explained(CardError, words):
        parse_range(text)


def test_each_holding_has_its_index_in_either_order():
    assert [holding_index((high, low)) for low, high in HOLDINGS.tolist()] == list(range(1326))


def test_cards_that_are_out_leave_a_range():
    assert np.array_equal(without(parse_range("AA"), parse_cards("AhAs")), exactly(parse_cards("AcAd")))
