"""Defines what a teller has said, before anything is filled in. Each `text` is their own words."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

# Who acts is one of these, or a seat such as `CO`.
HERO, VILLAIN, HE, EVERYONE, BOTH, NEXT = "hero", "villain", "he", "everyone", "both", "next"


class Measure(Enum):
    BARE = auto()  # A number alone.
    CHIPS = auto()
    BIG_BLINDS = auto()
    POTS = auto()
    TIMES = auto()  # Of the bet that is faced.
    LEAST = auto()


class Size(NamedTuple):
    number: Decimal
    measure: Measure
    text: str = ""
    by: bool = False  # Whether it is added to the bet that is faced.


class Verb(Enum):
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    LIMP = auto()
    BET = auto()
    CONTINUE = auto()  # A continuation bet.
    RAISE = auto()
    ALL_IN = auto()
    CHECK_CALL = auto()
    CHECK_FOLD = auto()
    PASS_TO = auto()  # As in "folds to me".


@dataclass(slots=True)
class Move:
    who: str
    verb: Verb
    text: str
    size: Size | None = None
    level: int | None = None  # 3 for a 3-bet, and 2 for an open.


class ToldCards(NamedTuple):
    ranks: tuple[int, ...]
    suits: tuple[int | None, ...]  # None where it was left out.
    text: str
    suited: bool | None = False  # Whether two hole cards share the suit that was left out. None if unsaid.
    blank: bool = False  # Whether the suits that were left out are said to make no flush or draw.


@dataclass(slots=True)
class Story:
    players: int | None = None
    blinds: tuple[Decimal, Decimal] | None = None
    named_stakes: bool = False  # As in NL50, whose players count in big blinds as often as in money.
    ante: Size | None = None
    big_blind_ante: bool = False
    bomb_pot: bool = False
    straddles: list[tuple[str, Size | None]] = field(default_factory=list)
    stack: Size | None = None  # For all who have none of their own.
    stacks: dict[str, Size] = field(default_factory=dict)
    seats: dict[str, str] = field(default_factory=dict)  # Of the hero and the villain.
    named_seats: list[str] = field(default_factory=list)
    holes: dict[str, ToldCards] = field(default_factory=dict)
    mucks: list[str] = field(default_factory=list)
    steps: list[Move | ToldCards] = field(default_factory=list)  # Moves, and each street's cards.

    @property
    def moves(self) -> list[Move]:
        return [step for step in self.steps if isinstance(step, Move)]

    @property
    def streets(self) -> list[ToldCards]:
        return [step for step in self.steps if isinstance(step, ToldCards)]
