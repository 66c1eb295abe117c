"""Refusals carry data, and each front end puts them into its own words."""

from enum import Enum, auto


class Reason(Enum):
    # In a hand
    OUT_OF_TURN = auto()
    CANNOT_CHECK = auto()
    NOTHING_TO_CALL = auto()
    RAISE_NOT_OPEN = auto()
    BOARD_NOT_DUE = auto()
    WRONG_CARD_COUNT = auto()
    NO_SHOWDOWN = auto()
    CANNOT_RUN_TWICE = auto()
    HAND_NOT_OVER = auto()
    ALREADY_SHOWN = auto()
    NO_RABBIT = auto()
    # At a table
    CHAIR_TAKEN = auto()
    IN_A_HAND = auto()
    # In a game
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    TOO_FEW_PLAYERS = auto()
    NO_COMPUTER = auto()
    ALREADY_BEGUN = auto()
    NOT_BEGUN = auto()
    GAME_OVER = auto()
    ENTRY_CLOSED = auto()
    KNOCKED_OUT = auto()
    NO_REBUYS = auto()
    NO_HAND_TO_REBUY_FOR = auto()
    STACK_FULL = auto()
    CHIPS_STAY_ON = auto()
    STACK_AT_LIMIT = auto()
    NOT_A_CASH_GAME = auto()
    NO_HAND_TO_COME = auto()
    OWNERS_STACK = auto()
    NO_SEAT_FOR_COMPUTER = auto()
    LAST_OPPONENT = auto()
    # In a tournament of many tables
    NOT_ENTERED = auto()
    ALREADY_ENTERED = auto()
    FIELD_FULL = auto()
    TOO_FEW_ENTRANTS = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    TOURNAMENT_OVER = auto()
    LATE_ENTRY_CLOSED = auto()
    NO_RE_ENTRY = auto()
    NO_ADD_ON_NOW = auto()
    ADDED_ON_ALREADY = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    SEATS_ARE_DRAWN = auto()
    AT_ANOTHER_TABLE = auto()
    TABLE_CLOSED = auto()


class RuleError(Exception):
    """The rules do not allow this, and nothing has changed."""


class Refused(RuleError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class IllegalAmount(RuleError):
    def __init__(self, amount: int, least: int, most: int) -> None:
        super().__init__(amount, least, most)
        self.amount, self.least, self.most = amount, least, most
