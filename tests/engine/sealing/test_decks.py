import json
import re
from hashlib import sha256
from random import Random

import numpy as np
import pytest

from engine.cards import DECK, notation
from engine.sealing.decks import cut_order, deck_to_deal, hash_of, sealed_deck
from tests.engine.sealing.dealt import SEED, honest

FINGERPRINT = bytes(32)


def unevenness(decks):
    """How far the count of each card in each place is from even: chi-squared, in standard deviations."""
    counts, places = np.zeros((52, 52)), np.arange(52)
    for deck in decks:
        counts[places, deck] += 1
    expected, freedom = counts.sum() / 52**2, 51**2
    chi_squared = ((counts - expected) ** 2 / expected).sum() * 51 / 52  # A deck has each card once.
    return (chi_squared - freedom) / (2 * freedom) ** 0.5


@pytest.mark.parametrize("deals", [4000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_cards_fall_evenly(deals):
    rng = Random(1)

    def decks():
        for deal in range(deals):
            if deal % 256 == 0:
                seed, fingerprint, cuts = rng.randbytes(32), rng.randbytes(32), [hash_of("x")] * (deal % 3)
            yield deck_to_deal(seed, fingerprint, deal % 256 + 1, cuts)

    assert abs(unevenness(decks())) < 4


def test_a_cut_alone_makes_any_order_of_seals_even():
    assert abs(unevenness(cut_order(FINGERPRINT, 1, [hash_of(str(n))]) for n in range(4000))) < 4


def test_a_seals_place_says_nothing_of_its_card():
    assert abs(unevenness(sealed_deck(SEED, hand).cards for hand in range(1, 4001))) < 4


def test_the_measure_notices_the_textbooks_bad_shuffle():
    rng = Random(1)

    def shuffled_badly():
        deck = list(DECK)
        for place in range(52):
            other = rng.randrange(52)
            deck[place], deck[other] = deck[other], deck[place]
        return deck

    assert unevenness(shuffled_badly() for _ in range(4000)) > 10


def test_nothing_in_a_runs_proofs_opens_a_card_that_stays_sealed():
    proofs = honest(3), honest(4)
    known = {bytes.fromhex(value) for value in re.findall("[0-9a-f]{64}", json.dumps(proofs))}
    assert SEED not in known
    tried = {sha256(salt + notation([card]).encode()).hexdigest() for salt in {b"", *known} for card in DECK}
    for proof in proofs:
        assert proof["holes"][1] == [None, None]
        assert len(tried.intersection(proof["seals"])) == json.dumps(proof).count('"card"') == 14
