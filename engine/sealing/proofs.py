"""Makes, reads and checks the proof of one hand."""

import json
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from engine.cards import DECK, Card, Cards, notation, parse_cards
from engine.rules.dealer import Deal, deal_from
from engine.rules.settings import MAX_SEATS, House
from engine.sealing.decks import TREE_HEIGHT, climb, cut_order, hash_of, path_of, seal_of, sealed_deck

Hex = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]

_LONGEST_FIELD = 60  # Of a name that a message quotes from the file.


class Flaw(Enum):
    MALFORMED = auto()
    NOT_SEALED = auto()
    WORDS_CHANGED = auto()
    SWAPPED = auto()
    REPEATED = auto()


class Forgery(Exception):
    """A proof does not hold. `details` are what the flaw's sentence names."""

    def __init__(self, flaw: Flaw, **details: str) -> None:
        super().__init__(flaw)
        self.flaw, self.details = flaw, details


class _Exact(BaseModel):
    """Forbids unknown fields, so that nothing rides along unchecked."""

    model_config = {"strict": True, "extra": "forbid"}


class Opening(_Exact):
    card: str = Field(pattern="^[2-9TJQKA][cdhs]$")
    salt: Hex

    @property
    def opened(self) -> Card:
        return parse_cards(self.card)[0]


class CutWords(_Exact):
    hash: Hex
    words: str | None  # None once they have been erased.


Openings = list[Opening | None]  # None is a card that stays sealed.
Hole = Annotated[Openings, Field(min_length=2, max_length=2)]
Board = Annotated[Openings, Field(min_length=5, max_length=5)]


class Proof(_Exact):
    format: Literal[1]
    hand: int = Field(ge=1, lt=2**63)
    fingerprint: Hex
    cuts: list[CutWords]
    burns: bool
    holes: list[Hole] = Field(min_length=2, max_length=MAX_SEATS)
    board: Board
    second_board: Board
    seals: list[Hex] = Field(min_length=len(DECK), max_length=len(DECK))
    path: list[Hex] = Field(min_length=TREE_HEIGHT, max_length=TREE_HEIGHT)

    def to_json(self) -> str:
        """Writes the proof in ASCII, so that no editor or reader can change a cut's words by its choice of
        encoding.
        """
        return json.dumps(self.model_dump(), indent=1) + "\n"


def prove(
    seed: bytes,
    fingerprint: bytes,
    hand: int,
    cuts: Sequence[CutWords],
    *,
    deal: Deal,
    house: House,
    seen: Collection[Card],
) -> Proof:
    """Builds a hand's proof.

    It opens only the cards `seen`. They are taken from the `deal` as it was played, so a swap shows.
    """
    deck = sealed_deck(seed, hand)

    def openings(cards: Cards) -> Openings:
        return [Opening(card=notation([c]), salt=deck.salts[c].hex()) if c in seen else None for c in cards]

    return Proof(
        format=1,
        hand=hand,
        fingerprint=fingerprint.hex(),
        cuts=list(cuts),
        burns=house is House.CARDROOM,
        holes=list(map(openings, deal.holes)),
        board=openings(deal.board),
        second_board=openings(deal.second_board) or [None] * len(deal.board),
        seals=[seal.hex() for seal in deck.seals],
        path=[beside.hex() for beside in path_of(seed, hand)],
    )


def read_proof(text: str) -> Proof:
    try:
        return Proof.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:_LONGEST_FIELD]
        raise Forgery(Flaw.MALFORMED, cause=f"{where}: {first['msg']}" if where else first["msg"]) from None


def check(proof: Proof) -> None:
    """Checks a proof, and raises `Forgery` if it fails.

    The reader must still compare the fingerprint and the words with the table's.
    """
    seals, fingerprint = list(map(bytes.fromhex, proof.seals)), bytes.fromhex(proof.fingerprint)
    if climb(proof.hand, seals, map(bytes.fromhex, proof.path)) != fingerprint:
        raise Forgery(Flaw.NOT_SEALED)
    for cut in proof.cuts:
        if cut.words is not None and hash_of(cut.words).hex() != cut.hash:
            raise Forgery(Flaw.WORDS_CHANGED)
    order = cut_order(fingerprint, proof.hand, (bytes.fromhex(cut.hash) for cut in proof.cuts))
    opened: set[Card] = set()
    for place, opening in _placed(proof, order):
        if seal_of(opening.opened, bytes.fromhex(opening.salt)) != seals[place]:
            raise Forgery(Flaw.SWAPPED, card=opening.card)
        if opening.opened in opened:
            raise Forgery(Flaw.REPEATED, card=opening.card)
        opened.add(opening.opened)


def _placed(proof: Proof, order: Sequence[int]) -> Iterator[tuple[int, Opening]]:
    """Yields each opened card, with the place in the sealed deck that it must have come from."""
    due = deal_from(order, len(proof.holes), House.CARDROOM if proof.burns else House.SIMPLE, twice=True)
    claimed = (*proof.holes, proof.board, proof.second_board)
    for places, openings in zip((*due.holes, due.board, due.second_board), claimed, strict=True):
        yield from ((place, opening) for place, opening in zip(places, openings, strict=True) if opening)
