"""Defines a hand as everyone at the table sees it.

No field here can hold a card that has not been shown: those stay in `dealer.Deal`. Seats are numbered from
the left of the button, so the last one acts last after the flop.
"""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from engine.cards import Card, Cards


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3


class Structure(StrEnum):
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"
    LIMIT = "limit"


class Kind(StrEnum):
    """Names what can happen in a hand. The first five are a player's choices."""

    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    ANTE = "ante"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    BOARD = "board"
    RETURN = "return"
    SHOW = "show"
    MUCK = "muck"
    STRADDLE = "straddle"
    POST = "post"  # A newcomer's live blind.
    SECOND_BOARD = "second board"
    SEVEN_DEUCE = "seven-deuce"  # One seat's payment of the bounty, once the pots are awarded.
    # Once the hand is over. These decide nothing.
    EXPOSE = "expose"
    RABBIT = "rabbit"


WAGERS = frozenset({Kind.BET, Kind.RAISE})
CHOICES = WAGERS | {Kind.FOLD, Kind.CHECK, Kind.CALL}
BLINDS = frozenset({Kind.SMALL_BLIND, Kind.BIG_BLIND, Kind.STRADDLE, Kind.POST})
BOARDS = frozenset({Kind.BOARD, Kind.SECOND_BOARD})


class Action(NamedTuple):
    """Represents a player's choice. A bet or raise is stated as `to`, its total for the round."""

    kind: Kind
    to: int = 0


FOLD = Action(Kind.FOLD)
CHECK = Action(Kind.CHECK)
CALL = Action(Kind.CALL)


class Event(NamedTuple):
    """Records one public fact. `chips` moved, and left the seat's bet for the round at `to`."""

    kind: Kind
    street: Street
    seat: int = -1
    chips: int = 0
    to: int = 0
    all_in: bool = False
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Stakes:
    structure: Structure
    small_blind: int
    big_blind: int
    early_bet: int  # The least bet before the turn; in limit, the only one.
    late_bet: int
    max_bets: int = 4  # In each round of limit.

    def least_bet(self, street: Street) -> int:
        return self.early_bet if street < Street.TURN else self.late_bet


class Blind(NamedTuple):
    """Represents a live bet made before the deal, besides the small and big blind."""

    seat: int
    chips: int


@dataclass(frozen=True, slots=True)
class Setup:
    """Holds everything that is settled before the cards are dealt."""

    stakes: Stakes
    stacks: tuple[int, ...]
    small_blind_seat: int | None  # None when the small blind is dead.
    big_blind_seat: int
    antes: tuple[int, ...]
    matched_antes: bool  # Whether a player short of the ante wins only a matching share.
    straddles: tuple[Blind, ...] = ()  # Smallest first.
    posts: tuple[Blind, ...] = ()  # Unlike a straddle, a post leaves the order of play as it is.
    house_chips: int = 0  # What a site's promotion adds to the main pot.
    # In a bomb pot only the antes are paid, and the flop follows. The blinds' seats only name positions.
    bomb_pot: bool = False
    seven_deuce: int = 0  # The bounty that each of the others would pay.

    @property
    def opening_bet(self) -> int:
        """Returns the price of coming in: the largest blind in full, however short its player is."""
        if self.bomb_pot:
            return 0
        if self.straddles or self.posts:
            return max(self.stakes.big_blind, *(blind.chips for blind in self.straddles + self.posts))
        return self.stakes.big_blind

    @property
    def last_blind_seat(self) -> int:
        """Returns who has the last word before the flop. The next seat opens."""
        return self.straddles[-1].seat if self.straddles else self.big_blind_seat


@dataclass(frozen=True, slots=True)
class Seat:
    stack: int
    bet: int = 0  # In this round.
    paid: int = 0  # In this hand, with `bet` and without dead chips. Pots are cut at these totals.
    acted_at: int | None = None  # The bet to match after this seat last acted in the round.
    folded: bool = False
    shown: Cards = ()

    @property
    def all_in(self) -> bool:
        return not self.stack and not self.folded


@dataclass(frozen=True, slots=True)
class Round:
    to_match: int
    full_raise: int  # The round's largest full bet or raise.
    bets: int = 0  # How many wagers count towards limit's cap,
    counted: int = 0  # and the total of the last that did.


@dataclass(frozen=True, slots=True)
class Pot:
    chips: int
    seats: tuple[int, ...]  # Who can win it.


@dataclass(frozen=True, slots=True)
class Award:
    pot: Pot  # In a hand that is run twice, the half that one board plays for.
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    run: int = 0  # That board's place in `Hand.boards`.


@dataclass(frozen=True, slots=True)
class Hand:
    setup: Setup
    seats: tuple[Seat, ...]
    round: Round
    log: tuple[Event, ...]
    dead: int = 0  # Antes that go whole into the main pot.
    board: Cards = ()
    street: Street = Street.PREFLOP
    actor: int | None = None
    mucked: tuple[int, ...] = ()  # In the order that they gave up.
    awards: tuple[Award, ...] | None = None
    second_board: Cards | None = (
        None  # None unless it is run twice. It starts with the cards that both share.
    )

    @property
    def boards(self) -> tuple[Cards, ...]:
        return (self.board,) if self.second_board is None else (self.board, self.second_board)

    @property
    def rabbit(self) -> Cards:
        """Returns the board cards that would have come, once somebody has asked to see them."""
        return next((event.cards for event in self.log if event.kind is Kind.RABBIT), ())

    @property
    def public_cards(self) -> frozenset[Card]:
        return frozenset(card for event in self.log for card in event.cards)

    @property
    def over(self) -> bool:
        return self.awards is not None

    @property
    def pot(self) -> int:
        """Returns every chip put in so far, this round's bets included."""
        return self.dead + sum(seat.paid for seat in self.seats)

    @property
    def live(self) -> list[int]:
        """Returns the seats that have not folded."""
        return [index for index, seat in enumerate(self.seats) if not seat.folded]

    @property
    def betting_over(self) -> bool:
        """Returns whether the last chip of the hand has been bet."""
        if self.actor is not None:
            return False
        return self.street is Street.RIVER or sum(not s.folded and s.stack > 0 for s in self.seats) < 2

    @property
    def stacks(self) -> tuple[int, ...]:
        """Returns the chips in front of each seat, with any winnings, and after any bounty."""
        return tuple(s.stack + self.won(index) + self.bounty(index) for index, s in enumerate(self.seats))

    @property
    def sole_winner(self) -> int | None:
        """Returns who has won the whole main pot, on every board."""
        if not self.awards:
            return self.live[0] if self.over else None  # A walk past a dead small blind has no pot.
        main_pots = {award.run: award for award in reversed(self.awards)}.values()
        first, *others = {seat for award in main_pots for seat in award.winners}
        return None if others else first

    def bounty(self, seat: int) -> int:
        """Returns what a seat was paid for seven-deuce, or as a negative number what it paid."""
        if not self.setup.seven_deuce:
            return 0
        paid = {event.seat: event.chips for event in self.log if event.kind is Kind.SEVEN_DEUCE}
        return sum(paid.values()) if seat == self.sole_winner else -paid.get(seat, 0)

    def face_up(self, seat: int) -> Cards:
        """Returns a seat's cards that everyone has seen: at the showdown, or by choice afterwards."""
        exposed = (e.cards for e in self.log if e.kind is Kind.EXPOSE and e.seat == seat)
        return self.seats[seat].shown or sum(exposed, ())

    def won(self, seat: int) -> int:
        return sum(a.shares[a.winners.index(seat)] for a in self.awards or () if seat in a.winners)
