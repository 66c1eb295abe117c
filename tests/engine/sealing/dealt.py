"""Honest proofs, as JSON's own objects, for a test to read or forge."""

import json
from functools import cache

from engine.cards import DECK
from engine.rules.dealer import deal_from
from engine.rules.settings import House
from engine.sealing.decks import deck_to_deal, fingerprint_of, hash_of, run_of
from engine.sealing.proofs import CutWords, prove

SEED = bytes(range(32))


@cache
def _text(hand, seats, house, words, seed):
    fingerprint = fingerprint_of(seed, run_of(hand))
    deal = deal_from(deck_to_deal(seed, fingerprint, hand, map(hash_of, words)), seats, house, twice=True)
    cuts = [CutWords(hash=hash_of(said).hex(), words=said) for said in words]
    seen = set(DECK).difference(deal.holes[1])
    return prove(seed, fingerprint, hand, cuts, deal=deal, house=house, seen=seen).to_json()


def honest(hand=3, seats=3, house=House.SIMPLE, words=("lucky seven", "Zoë 🂡"), seed=SEED):
    """The second seat's cards stay sealed."""
    return json.loads(_text(hand, seats, house, words, seed))
