import json
from hashlib import sha256
from pathlib import Path

import pytest

from engine.rules.settings import House
from engine.sealing.decks import climb, cut_order
from engine.sealing.proofs import Flaw, Forgery, check, read_proof
from tests.engine.sealing.checker import holds
from tests.engine.sealing.dealt import honest

FROZEN = Path(__file__).parents[2] / "fixtures" / "proof.json"


def flaw_of(proof):
    try:
        check(read_proof(json.dumps(proof)))
    except Forgery as forgery:
        return forgery.flaw
    return None


@pytest.mark.parametrize(
    ("hand", "seats", "house", "words"),
    [
        (1, 2, House.SIMPLE, ()),
        (171, 10, House.CARDROOM, ("one", "two", "one")),
        (256, 6, House.CARDROOM, ()),
        (257, 10, House.SIMPLE, ("Zoë 🂡",)),
    ],
)
def test_the_manuals_checker_and_the_bots_both_accept_an_honest_proof(hand, seats, house, words):
    proof = honest(hand, seats, house, words)
    assert holds(json.dumps(proof))
    assert flaw_of(proof) is None


def test_a_stored_seed_goes_on_giving_the_same_proof():
    assert honest() == json.loads(FROZEN.read_text())


def swap(items, one, other):
    items[one], items[other] = items[other], items[one]


def cut_with(words):
    return {"hash": sha256(words.encode()).hexdigest(), "words": words}


FORGERIES = {
    "another card": (Flaw.SWAPPED, lambda p: p["board"][4].update(card=p["second_board"][0]["card"])),
    "another salt": (Flaw.SWAPPED, lambda p: p["board"][4].update(salt="0" * 64)),
    "the river for the turn": (Flaw.SWAPPED, lambda p: swap(p["board"], 3, 4)),
    "another seat's cards": (Flaw.SWAPPED, lambda p: swap(p["holes"], 0, 2)),
    "the other board": (Flaw.SWAPPED, lambda p: p.update(board=p["second_board"], second_board=p["board"])),
    "the second board's order": (Flaw.SWAPPED, lambda p: swap(p["second_board"], 3, 4)),
    "an extra seat": (Flaw.SWAPPED, lambda p: p["holes"].append([None, None])),
    "burns": (Flaw.SWAPPED, lambda p: p.update(burns=True)),
    "a cut left out": (Flaw.SWAPPED, lambda p: p["cuts"].pop()),
    "a cut added": (Flaw.SWAPPED, lambda p: p["cuts"].append(cut_with("the dealer's own"))),
    "the cuts' order": (Flaw.SWAPPED, lambda p: p["cuts"].reverse()),
    "other words, and their hash": (Flaw.SWAPPED, lambda p: p["cuts"][0].update(cut_with("unlucky"))),
    "other words": (Flaw.WORDS_CHANGED, lambda p: p["cuts"][0].update(words="unlucky")),
    "a seal changed": (Flaw.NOT_SEALED, lambda p: p.update(seals=["0" * 64, *p["seals"][1:]])),
    "the seals' order": (Flaw.NOT_SEALED, lambda p: swap(p["seals"], 0, 1)),
    "the path": (Flaw.NOT_SEALED, lambda p: swap(p["path"], 0, 7)),
    "another hand's deck": (Flaw.NOT_SEALED, lambda p: p.update(honest(4), hand=3)),
    "the same place in the next run": (Flaw.NOT_SEALED, lambda p: p.update(hand=3 + 256)),
    "a deck sealed later": (
        Flaw.NOT_SEALED,
        lambda p: p.update(honest(seed=bytes(32)), fingerprint=p["fingerprint"]),
    ),
}


@pytest.mark.parametrize(("flaw", "forge"), FORGERIES.values(), ids=FORGERIES)
def test_both_checkers_refuse_each_forgery(flaw, forge):
    proof = honest()
    forge(proof)
    assert flaw_of(proof) is flaw
    assert not holds(json.dumps(proof))


def test_a_dealer_who_seals_a_deck_of_aces_is_caught():
    salts = [bytes([place]) * 32 for place in range(52)]
    seals = [sha256(salt + b"As").digest() for salt in salts]
    fingerprint = climb(3, seals, map(bytes.fromhex, honest()["path"]))
    first, _, second, *_ = cut_order(fingerprint, 3, [])
    aces = [{"card": "As", "salt": salts[place].hex()} for place in (first, second)]
    proof = honest() | {
        "fingerprint": fingerprint.hex(),
        "seals": [seal.hex() for seal in seals],
        "cuts": [],
        "holes": [aces, [None, None]],
        "board": [None] * 5,
        "second_board": [None] * 5,
    }
    assert flaw_of(proof) is Flaw.REPEATED
    assert not holds(json.dumps(proof))


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"hand": 0},
        {"hand": 2**64},
        {"hand": "3"},
        {"winner": "Ada"},
        {"fingerprint": "0" * 64 + "\n"},
        {"path": []},
        {"seals": ["0" * 64] * 53},
        {"holes": [[None, None]] * 11},
        {"board": [{"card": "1x", "salt": "0" * 64}] * 5},
        {"cuts": [{"hash": "0" * 64, "words": "\ud800"}]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_anything_else_is_not_a_proof(change):
    assert flaw_of(honest() | change) is Flaw.MALFORMED


def test_erased_words_leave_a_proof_whole():
    proof = honest()
    proof["cuts"][0]["words"] = None
    assert flaw_of(proof) is None
    assert holds(json.dumps(proof))
