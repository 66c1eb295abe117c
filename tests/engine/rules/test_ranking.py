from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from engine.cards import DECK, notation, parse_cards
from engine.rules.ranking import Category, best_five, category_of, hand_name, strength

BEST_FIRST = [
    ("AsKsQsJsTs", "Royal flush"),
    ("9h8h7h6h5h", "Straight flush, nine high"),
    ("5d4d3d2dAd", "Straight flush, ace low"),
    ("6c6d6h6sAc", "Four of a kind, sixes"),
    ("6c6d6h6sKc", "Four of a kind, sixes"),
    ("3c3d3h2s2c", "Full house, threes and twos"),
    ("2c2d2hAsAc", "Full house, twos and aces"),
    ("Ac9c7c4c3c", "Flush, ace high"),
    ("As9s7s4s2s", "Flush, ace high"),
    ("AcKdQhJsTc", "Straight, ace high"),
    ("6c5d4h3s2c", "Straight, six high"),
    ("5c4d3h2sAc", "Straight, ace low"),
    ("QcQdQh3s2c", "Three of a kind, queens"),
    ("KcKd9h9s3c", "Two pair, kings and nines"),
    ("KcKd9h9s2c", "Two pair, kings and nines"),
    ("KcKd8h8sAc", "Two pair, kings and eights"),
    ("JcJdAh3s2c", "Pair of jacks"),
    ("JcJdKhQsTc", "Pair of jacks"),
    ("QcKdAh2s3c", "High card, ace"),  # A straight does not turn the corner.
    ("7c5d4h3s2c", "High card, seven"),
]


@pytest.mark.long
def test_every_five_card_hand_falls_into_the_known_counts():
    strengths = Counter(map(strength, combinations(DECK, 5)))
    counts = Counter()
    for value, count in strengths.items():
        counts[category_of(value)] += count
    assert [counts[c] for c in Category] == [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
    assert len(strengths) == 7462


@pytest.mark.parametrize(("cards", "name"), BEST_FIRST)
def test_names(cards, name):
    assert hand_name(strength(parse_cards(cards))) == name


def test_order():
    for (better, _), (worse, _) in pairwise(BEST_FIRST):
        assert strength(parse_cards(better)) > strength(parse_cards(worse)), (better, worse)


def test_suits_never_decide():
    assert strength(parse_cards("As9s7s4s2s")) == strength(parse_cards("Ac9c7c4c2c"))


def test_seven_cards_are_as_strong_as_their_best_five():
    rng = Random(1)
    for _ in range(3000):
        # A deck of few ranks makes the rare categories common.
        cards = rng.sample(rng.choice([DECK, DECK[:20] + DECK[-4:]]), 7)
        assert strength(cards) == max(map(strength, combinations(cards, 5)))


@pytest.mark.parametrize(
    ("hole", "board", "five"),
    [
        ("9c9d", "Ks Kh 4c 7d 2s", "KsKh9d9c7d"),
        ("Ac2d", "Ks Kh 9c 7d 4s", "KsKhAc9c7d"),
        ("AsAh", "Ac Kd Qh Js Tc", "AcKdQhJsTc"),
        ("Ac2d", "3h 4s 5c Kd Kh", "5c4s3h2dAc"),
        ("Ac6d", "3h 4s 5c 2d Kh", "6d5c4s3h2d"),
        ("4c4d", "Ks Kh 9c 9d 2s", "KsKh9d9c4c"),
        ("4c4d", "4s Kh Kc Kd 2s", "KhKdKc4s4c"),
        ("7cAd", "", "Ad7c"),
    ],
)
def test_best_five(hole, board, five):
    assert notation(best_five(parse_cards(hole), parse_cards(board))) == five
