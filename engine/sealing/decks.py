"""Seals a run of decks from a secret seed, and cuts a sealed deck by the players' words.

The seed gives every card of every hand a salt, and a card's seal is the hash of the two. Sorting the seals
shuffles the deck. The decks of a run are the leaves of a hash tree, whose root is the fingerprint that the
table is shown. The fingerprint and the players' words then decide the order in which a deck's places are
dealt.

A proof gives one deck's seals, their path to the root, and the salts of only the cards that its reader saw.
So it shows that those cards were fixed in advance, and reveals no others.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256, shake_256

from engine.cards import DECK, Card, Cards, notation

SEED_BYTES = SALT_BYTES = 32
TREE_HEIGHT = 8
RUN: int = 2**TREE_HEIGHT  # Hands.

# So that neither kind of hash in the tree can pass for the other.
_LEAF, _BRANCH = b"\0", b"\1"
_NAMES = [notation([card]).encode() for card in DECK]


@dataclass(frozen=True, slots=True)
class SealedDeck:
    seals: tuple[bytes, ...]
    cards: Cards = field(repr=False)  # In the order of their seals.
    salts: Sequence[bytes] = field(repr=False)  # By card.


def run_of(hand: int) -> int:
    """Returns the run that a hand belongs to, counting from 0."""
    return (hand - 1) // RUN


def seal_of(card: Card, salt: bytes) -> bytes:
    return sha256(salt + _NAMES[card]).digest()


def sealed_deck(seed: bytes, hand: int) -> SealedDeck:
    """Makes a hand's sealed deck.

    Nobody can foresee a seal without its salt, so putting the seals in order shuffles the cards.
    """
    stream = shake_256(seed + _numbered(hand)).digest(SALT_BYTES * len(DECK))
    salts = [stream[start : start + SALT_BYTES] for start in range(0, len(stream), SALT_BYTES)]
    seals = list(map(seal_of, DECK, salts))
    return SealedDeck(tuple(sorted(seals)), tuple(sorted(DECK, key=seals.__getitem__)), salts)


def fingerprint_of(seed: bytes, run: int) -> bytes:
    return _tree(seed, run)[-1][0]


def path_of(seed: bytes, hand: int) -> tuple[bytes, ...]:
    """Returns the hash beside each on the way from a hand's deck up to the fingerprint."""
    levels, place = _tree(seed, run_of(hand))[:-1], (hand - 1) % RUN
    return tuple(level[(place >> height) ^ 1] for height, level in enumerate(levels))


def climb(hand: int, seals: Iterable[bytes], path: Iterable[bytes]) -> bytes:
    """Returns the fingerprint that a path leads to.

    The hand's number sets each turn, so a hand has only one deck.
    """
    reached, place = _leaf(hand, seals), (hand - 1) % RUN
    for height, beside in enumerate(path):
        reached = _branch(beside, reached) if place >> height & 1 else _branch(reached, beside)
    return reached


def hash_of(words: str) -> bytes:
    """Returns all that a cut takes from its words, so that they can be erased and leave the proofs whole."""
    return sha256(words.encode()).digest()


def cut_order(fingerprint: bytes, hand: int, cuts: Iterable[bytes]) -> list[int]:
    """Returns the places in a sealed deck, in the order that they are dealt."""
    key = sha256(fingerprint + _numbered(hand) + b"".join(cuts)).digest()
    return sorted(range(len(DECK)), key=lambda place: sha256(key + place.to_bytes()).digest())


def deck_to_deal(seed: bytes, fingerprint: bytes, hand: int, cuts: Iterable[bytes]) -> Cards:
    cards = sealed_deck(seed, hand).cards
    return tuple(cards[place] for place in cut_order(fingerprint, hand, cuts))


def _tree(seed: bytes, run: int) -> list[list[bytes]]:
    """Builds a run's hash tree, and returns its levels from the decks up."""
    hands = range(run * RUN + 1, (run + 1) * RUN + 1)
    levels = [[_leaf(hand, sealed_deck(seed, hand).seals) for hand in hands]]
    while len(top := levels[-1]) > 1:
        levels.append(list(map(_branch, top[::2], top[1::2])))
    return levels


def _leaf(hand: int, seals: Iterable[bytes]) -> bytes:
    return sha256(_LEAF + _numbered(hand) + b"".join(seals)).digest()


def _branch(left: bytes, right: bytes) -> bytes:
    return sha256(_BRANCH + left + right).digest()


def _numbered(hand: int) -> bytes:
    return hand.to_bytes(8)
