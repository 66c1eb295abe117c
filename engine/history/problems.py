"""Defines what can be wrong with a hand history, as data. `bot.table.words.hand_faults` has the sentences."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any


class Problem(Enum):
    # In the file
    UNREADABLE_FILE = auto()
    NO_HAND = auto()
    SITE_TEXT = auto()
    JSON = auto()
    CODE_FENCE = auto()
    NO_BREAK_SPACE = auto()
    INVISIBLE_CHARACTER = auto()
    CURLY_QUOTE = auto()
    BROKEN_TOML = auto()
    HAND_TOO_LONG = auto()
    KEY_TOO_DEEP = auto()
    NUMBER_TOO_LONG = auto()
    NESTED_TOO_DEEPLY = auto()
    # In a site's hand. The first two are no fault.
    OTHER_GAME = auto()
    CANCELLED = auto()
    BAD_LINE = auto()
    LINE_DISAGREES = auto()
    NO_TABLE = auto()
    NOT_PAID = auto()
    # In a hand's fields
    MISSING_FIELD = auto()
    OTHER_VARIANT = auto()
    VARIANT_NOT_TEXT = auto()
    PLAYER_COUNT = auto()
    NOT_A_LIST = auto()
    LIST_LENGTH = auto()
    BAD_AMOUNTS = auto()
    BAD_LEAST_BET = auto()
    BAD_ANTE_TRIMMING = auto()
    BAD_MAX_BETS = auto()
    BAD_MODE = auto()
    BAD_BLINDS = auto()
    BAD_FIELD = auto()
    ACTIONS_NOT_TEXT = auto()
    TOO_MANY_ACTIONS = auto()
    # In how an action is written
    UNKNOWN_ACTION = auto()
    UNKNOWN_BOARD = auto()
    BAD_PLAYER = auto()
    BAD_AMOUNT = auto()
    BAD_CARDS = auto()
    # In a hand from memory
    STORY_TOO_LONG = auto()
    UNKNOWN_WORD = auto()
    NOT_NO_LIMIT = auto()
    TABLE_SIZE = auto()
    ODD_BLINDS = auto()
    BLINDS_MISSING = auto()
    ODD_STRADDLE = auto()
    OWN_SEAT_MISSING = auto()
    OWN_CARDS_MISSING = auto()
    TWO_SEATS = auto()
    TWO_HANDS = auto()
    NO_SUCH_SEAT = auto()
    WHO_IS_MEANT = auto()
    SUITED_OR_NOT = auto()
    HOLE_SUITS_MATTER = auto()
    BOARD_SUITS_MATTER = auto()
    RANK_USED_UP = auto()
    STREET_NEEDS_CARDS = auto()
    STREET_OUT_OF_ORDER = auto()
    STRAY_AMOUNT = auto()
    SIZE_MISSING = auto()
    SHARE_OR_AMOUNT = auto()
    CHIPS_OR_BIG_BLINDS = auto()
    SIZE_OUT_OF_RANGE = auto()
    CALL_DIFFERS = auto()
    ALL_IN_DIFFERS = auto()
    RAISES_MISCOUNTED = auto()
    CANNOT_RAISE = auto()
    BET_TO_ANSWER = auto()
    NO_BET_TO_ANSWER = auto()
    ACTION_MISSING = auto()
    ALREADY_OUT = auto()
    ROUND_IS_OVER = auto()
    HAND_IS_OVER = auto()
    # In the play
    NO_SUCH_PLAYER = auto()
    NOT_DEALT_YET = auto()
    DEALT_TOO_MANY = auto()
    CARD_REPEATED = auto()
    OUT_OF_TURN = auto()
    RAISE_NOT_OPEN = auto()
    WAGER_TOO_SMALL = auto()
    WAGER_TOO_LARGE = auto()
    WAGER_NOT_THE_SIZE = auto()
    BOARD_NOT_DUE = auto()
    WRONG_BOARD_COUNT = auto()
    SHOWS_TOO_EARLY = auto()
    NOTHING_LEFT_TO_SHOW = auto()
    MUST_SHOW_TWO = auto()
    SHOWS_CARD_TWICE = auto()
    SHOWS_OTHER_CARDS = auto()
    MUCKS_ALL_IN = auto()
    # In the result
    STACKS_DIFFER = auto()
    WINNINGS_DIFFER = auto()
    PAID_TOO_EARLY = auto()


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Holds a problem and its particulars. A `player` is numbered from 1, as PHH does."""

    problem: Problem
    details: Mapping[str, Any] = field(default_factory=dict)


class Flawed(Exception):
    """A hand history cannot be read, or cannot be played any further."""

    def __init__(self, problem: Problem, **details: Any) -> None:
        super().__init__(problem, details)
        self.diagnosis = Diagnosis(problem, details)
