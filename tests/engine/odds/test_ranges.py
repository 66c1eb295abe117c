import numpy as np
import pytest

from engine.cards import CardError, notation, parse_cards
from engine.odds.ranges import ANY_HAND, HOLDINGS, exactly, holding_index, parse_range, shape_of, without
from tests.bot.common.words.reading import explained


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
        ("Ah Kd, 22", "AKo 22", 7),
        ("65s-98s", "65s 76s 87s 98s", 16),
        ("J9o-97o", "97o T8o J9o", 36),
        ("K9-K6s", "K9s K8s K7s K6s", 16),
        ("K9s-K8", "K9s K8s", 8),
        ("97s+", "97s 98s", 8),
        ("AKs+", "AKs", 4),
        ("55 – 77,\u00a0KK +", "55 66 77 KK AA", 30),
        ("{ＱＱ+}", "QQ KK AA", 18),
        ("“KK+”", "KK AA", 12),
        ("AA,AhAs:0", "AA", 5),
        ("AA,AhAs:0,AA", "AA", 6),
        ("1%", "AA KK", 12),
        ("Top 2.5 %", "AA KK QQ JJ TT AKs", 34),
        ("1% - 2%", "QQ JJ", 12),
        ("1-2%, 22, QQ:0", "JJ 22", 12),
    ],
)
def test_notation(text, shapes, holdings):
    held = HOLDINGS[parse_range(text) > 0].tolist()
    assert {shape_of(cards) for cards in held} == set(shapes.split())
    assert len(held) == holdings


@pytest.mark.parametrize("percent", [5, 15, 33.3, 50, 99.9])
def test_a_percentage_is_that_share_of_all_holdings_to_the_nearest_starting_hand(percent):
    assert parse_range(f"{percent}%").sum() == pytest.approx(len(HOLDINGS) * percent / 100, abs=6)


@pytest.mark.parametrize("text", ["AKs 50%", "50% AKs", "101%", "0%", "15"])
def test_a_percentage_that_may_be_a_weight_or_holds_nothing_is_refused(text):
    with pytest.raises(CardError):
        parse_range(text)


def test_weights():
    assert parse_range("AA:1.0, KK:0.5, AKs:.25").sum() == 6 + 3 + 1
    assert np.array_equal(parse_range(" Random "), ANY_HAND)


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("AcKc: 1, AdKd: 0.25,\nAhKh :0.5", {"AcKc": 1, "AdKd": 0.25, "AhKh": 0.5}),
        ("AcKc:0.001,AdKd:2.5e-05,AhKh:0.000", {"AcKc": 0.001, "AdKd": 0.000025}),
        ("AcKc:1e-300", {"AcKc": 1e-12}),
        ("[25]AKs[/25]", dict.fromkeys(["AcKc", "AdKd", "AhKh", "AsKs"], 0.25)),
        ("AKs@25", dict.fromkeys(["AcKc", "AdKd", "AhKh", "AsKs"], 0.25)),
        ("AcKc @ 25%, AdKd:50%, AhKh@0.5%", {"AcKc": 0.25, "AdKd": 0.5, "AhKh": 0.005}),
        ("2c2d,[12.5]AcKc, AdKd[/12.5],3c3d", {"2c2d": 1, "AcKc": 0.125, "AdKd": 0.125, "3c3d": 1}),
        ("[10]AcKc[/10][20]AdKd[/20]", {"AcKc": 0.1, "AdKd": 0.2}),
    ],
)
def test_weights_as_poker_programs_write_them(text, weights):
    expected = sum(weight * exactly(parse_cards(hand)) for hand, weight in weights.items())
    assert parse_range(text) == pytest.approx(expected, rel=1e-9, abs=0)


def test_a_solver_s_whole_export_reads():
    weights = np.linspace(1e-4, 1, len(HOLDINGS)).tolist()
    parts = (f"{notation(hand)}: {weight}" for hand, weight in zip(HOLDINGS.tolist(), weights, strict=True))
    assert parse_range(", ".join(parts)).tolist() == weights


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
        ("98s+", "98s alone or 98s up to AKs. Write 98s or 98s-AKs"),
        ("TT+,kq+", "Write KQ or KQ-AK"),
        ("65s-T8s", "'65s-T8s'"),
        ("AK♠", "'AK♠'"),
        ("AKs@101", "from 0 to 100"),
        ("AKs@0.5", "a fraction or a percentage"),
        ("[25]AKs", r"'\[25\]' has no partner"),
        ("[25]AKs[/50]", r"'\[25\]' has no partner"),
        ("AKs[/25]", r"'\[/25\]' has no partner"),
        pytest.param("AA," * 20_000, "at most 50,?000 characters", id="long"),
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
