"""Holds a person's chips in one server, and the rules for giving them more."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

STARTING_BALANCE = 10_000
FLOOR = 2_000  # Once a day, anyone who has less is topped up to it.
DAY = 24 * 60 * 60


class MovementKind(StrEnum):
    """Says why chips moved. Only a grant changes how many chips a server has. The values are stored."""

    GRANT = "grant"
    BUY_IN = "buy-in"
    CASH_OUT = "cash-out"
    PRIZE = "prize"
    REFUND = "refund"


class Occasion(StrEnum):
    """Says why chips were granted. The values are stored."""

    START = "start"
    TOP_UP = "top-up"
    MODERATOR = "moderator"
    AFRESH = "afresh"
    FORGOTTEN = "forgotten"


class Venue(NamedTuple):
    """Names where chips are in play, which is either a game or a tournament."""

    game_id: int = 0
    tournament_id: int = 0


class Order(NamedTuple):
    """Records a moderator's order to give or take chips."""

    id: int  # Of their command or click, so that it is carried out only once.
    moderator_id: int
    moderator: str
    reason: str


@dataclass(frozen=True, slots=True)
class Movement:
    """Represents a row of the ledger. The names of people who have been forgotten are empty."""

    id: int
    at: float
    account_id: int
    user_id: int | None
    name: str
    kind: MovementKind
    chips: int  # Into the balance, or if negative, out of it.
    venue: Venue
    occasion: Occasion | None
    moderator: str
    reason: str


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    balance: int
    start_due: float | None  # When the starting balance comes, until it has.
    next_top_up: float

    def short_of_floor(self, in_play: int) -> int:
        """Returns how many chips a top-up would give.

        Chips on tables count, or anyone could park them there and ask for more.
        """
        return max(0, FLOOR - self.balance - in_play)


class CannotAfford(Exception):
    def __init__(self, needed: int, balance: int) -> None:
        super().__init__(needed, balance)
        self.needed, self.balance = needed, balance
