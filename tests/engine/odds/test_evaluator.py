from itertools import combinations
from random import Random

import numpy as np
import pytest
from phevaluator import evaluate_cards

from engine.cards import DECK
from engine.odds.evaluator import KEYS, MASKS, board_key, mask_of, rank_hands, strengths
from engine.rules.ranking import strength

# From high card to straight flush.
SEVEN_CARD_COUNTS = [
    23_294_460,
    58_627_800,
    31_433_400,
    6_461_620,
    6_180_020,
    4_047_644,
    3_473_184,
    224_848,
    41_584,
]
# Short decks make the rare hands common: quads, wheels and straight flushes.
DECKS = (DECK, DECK[:16] + DECK[-4:], DECK[-24:], DECK[::2], DECK[1::2], DECK[3::4])


def ranks_of(hands):
    hands = np.array(hands)
    return rank_hands(KEYS[hands].sum(axis=1) + board_key(()), MASKS[hands].sum(axis=1), hands.shape[1])


def some_hands(size):
    rng = Random(size)
    return [rng.sample(deck, size) for deck in DECKS for _ in range(3000)]


def places(values):
    return np.unique(values, return_inverse=True)[1].tolist()


@pytest.mark.parametrize("size", [5, 6, 7])
def test_hands_are_ordered_as_phevaluator_orders_them(size):
    hands = some_hands(size)
    assert places(ranks_of(hands)) == places([-evaluate_cards(*hand) for hand in hands])


@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_rank_stands_for_the_strength_that_the_rules_give(size):
    hands = some_hands(size)
    assert strengths(size)[ranks_of(hands)].tolist() == [strength(hand) for hand in hands]


@pytest.mark.parametrize(("size", "distinct"), [(5, 7462), (6, 6075), (7, 4824)])
def test_the_number_of_distinct_hands(size, distinct):
    assert len(strengths(size)) == distinct


def test_every_seven_card_hand_falls_into_the_known_counts():
    # Fives are ordered by their highest card, so those wholly below a card are a prefix.
    keys, masks, ends = np.zeros(1, np.int64), np.zeros(1, np.int64), [1] * 52
    for _ in range(5):
        keys = np.concatenate([keys[:end] + KEYS[card] for card, end in enumerate(ends)])
        masks = np.concatenate([masks[:end] | MASKS[card] for card, end in enumerate(ends)])
        ends = np.cumsum([0, *ends[:-1]])
    counts = np.zeros(len(strengths()), np.int64)
    for pair in combinations(DECK, 2):
        end = ends[pair[0]]
        ranks = rank_hands(keys[:end] + board_key(pair), masks[:end] | mask_of(pair))
        counts += np.bincount(ranks, minlength=len(counts))
    assert counts.sum() == 133_784_560
    assert np.bincount(strengths() >> 20, counts).tolist() == SEVEN_CARD_COUNTS
