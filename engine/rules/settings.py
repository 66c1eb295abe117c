"""Defines a table's options. The defaults are the classic game."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from engine.rules.errors import RuleError
from engine.rules.state import Structure

MAX_SEATS = 10
MAX_CHIPS = 10_000_000
SHORTEST_CLOCK, LONGEST_CLOCK = 15, 600  # Seconds.
_CASH_ONLY = "straddle", "run_it_twice", "bomb_pots_on_call", "bomb_pot_every", "seven_deuce"
_BUY_INS = "least_buy_in", "most_buy_in", "approve_buy_ins"


class Mode(StrEnum):
    TOURNAMENT = "tournament"
    CASH = "cash"

    @property
    def gives_places(self) -> bool:
        """Returns whether players are ranked by how long they last, and not by the chips that they win."""
        return self is Mode.TOURNAMENT


class House(StrEnum):
    SIMPLE = "simple"
    CARDROOM = "cardroom"


class Ante(StrEnum):
    NONE = "none"
    EQUAL = "equal"
    BIG_BLIND = "big blind"


class Difficulty(StrEnum):
    """Says how well the computers play. Players know it as their level."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class SettingProblem(Enum):
    SEATS = auto()
    COMPUTERS = auto()
    BLINDS = auto()
    CHIPS = auto()
    LEVEL_LENGTH = auto()
    LIMIT_ALREADY_DOUBLES = auto()
    CLOCK = auto()
    CASH_ONLY = auto()
    COMPUTERS_WITH_BANKROLL = auto()
    BOUNTY = auto()
    BUY_IN_ORDER = auto()
    CHIPS_OUT_OF_RANGE = auto()
    BLINDS_TOO_HIGH = auto()  # When they are changed in play, and the starting chips cannot be.


class BadSettings(RuleError):
    """Table settings are out of range, or make no sense together."""

    def __init__(self, problem: SettingProblem, settings: "Settings") -> None:
        super().__init__(problem, settings)
        self.problem, self.settings = problem, settings


@dataclass(frozen=True, slots=True)
class Settings:
    mode: Mode = Mode.TOURNAMENT
    structure: Structure = Structure.NO_LIMIT
    house: House = House.SIMPLE
    ante: Ante = Ante.NONE
    doubled_late_bets: bool = False
    chips: int = 1000
    small_blind: int = 10
    big_blind: int = 20
    hands_per_level: int = 5
    minutes_per_level: int = 0  # When set, it is used instead of `hands_per_level`.
    seats: int = MAX_SEATS
    computers: int = 3  # Beside one person. Each friend takes the place of one.
    clock: int = 60  # Seconds for a turn; 0 for no clock.
    coaching: bool = True
    difficulty: Difficulty = Difficulty.NORMAL
    # Home rules.
    straddle: bool = False
    run_it_twice: bool = False
    rabbit_hunt: bool = False
    show_one: bool = False
    refilling_bank: bool = False
    bomb_pots_on_call: bool = False  # Whether the host may make the next hand one.
    bomb_pot_every: int = 0  # Hands; 0 for never.
    bomb_pot_ante: int = 2  # In big blinds.
    seven_deuce: int = 0  # The bounty from each player, in big blinds; 0 for none.
    bankroll: bool = False  # Whether people pay for their seats from balances that outlast the game.
    buy_in: int = 0  # Of such a tournament, where it is not the starting chips.
    bounty: int = 0  # The part of that which goes to whoever knocks a player out.
    # A cash game's range of buy-ins. With either one set, people choose their stacks.
    least_buy_in: int = 0
    most_buy_in: int = 0
    approve_buy_ins: bool = False

    @property
    def price(self) -> int:
        return self.buy_in or self.chips

    @property
    def blinds_rise(self) -> bool:
        return self.mode is Mode.TOURNAMENT

    @property
    def has_prize_pool(self) -> bool:
        """Returns whether bankrolls pay for entries, and are paid by place."""
        return self.bankroll and self.mode.gives_places

    @property
    def stacks_from_bankroll(self) -> bool:
        """Returns whether each stack comes out of a bankroll, and goes back into it."""
        return self.bankroll and not self.mode.gives_places

    @property
    def has_buy_in_range(self) -> bool:
        return bool(self.least_buy_in or self.most_buy_in)

    @property
    def stacks_may_be_chosen(self) -> bool:
        return self.has_buy_in_range or self.stacks_from_bankroll

    @property
    def buy_in_range(self) -> range:
        """Returns the allowed buy-ins. An end that is not set is half the starting chips, or twice them."""
        least = max(self.least_buy_in or self.chips // 2, 2 * self.big_blind)
        return range(least, min(self.most_buy_in or 2 * self.chips, MAX_CHIPS) + 1)

    @property
    def ruled_out(self) -> tuple[str, ...]:
        """Returns the fields that this kind of game may not switch on."""
        return () if self.mode is Mode.CASH else (*_CASH_ONLY, *_BUY_INS)

    def check(self) -> None:
        """Raises `BadSettings` unless a game can be played this way."""
        limit = self.structure is Structure.LIMIT
        in_order = {
            SettingProblem.SEATS: 2 <= self.seats <= MAX_SEATS,
            SettingProblem.COMPUTERS: 0 <= self.computers < self.seats,
            SettingProblem.BLINDS: 1 <= self.small_blind <= self.big_blind,
            SettingProblem.BUY_IN_ORDER: self.least_buy_in <= (self.most_buy_in or MAX_CHIPS),
            SettingProblem.CHIPS: 2 * self.big_blind <= self.chips <= MAX_CHIPS,
            SettingProblem.LEVEL_LENGTH: self.hands_per_level >= 1 and self.minutes_per_level >= 0,
            SettingProblem.LIMIT_ALREADY_DOUBLES: not (limit and self.doubled_late_bets),
            SettingProblem.CLOCK: not self.clock or SHORTEST_CLOCK <= self.clock <= LONGEST_CLOCK,
            SettingProblem.CASH_ONLY: not any(getattr(self, field) for field in self.ruled_out),
            SettingProblem.CHIPS_OUT_OF_RANGE: self.chips in self.buy_in_range,
            SettingProblem.COMPUTERS_WITH_BANKROLL: not (self.bankroll and self.computers),
            SettingProblem.BOUNTY: 0 <= self.bounty < (self.price if self.has_prize_pool else 1),
        }
        for problem, well in in_order.items():
            if not well:
                raise BadSettings(problem, self)
