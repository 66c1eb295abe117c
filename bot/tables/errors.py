"""Why a table says no, where the reason is not a rule of poker."""

from enum import Enum, auto


class Why(Enum):
    NO_GAME = auto()
    NO_SUCH_GAME = auto()
    CHANNEL_BUSY = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_OPENED = auto()
    STALE = auto()
    NOT_HOST = auto()
    NOT_DEALT_IN = auto()
    NOT_IN_HAND = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    BARRED = auto()
    NOT_AT_TABLE = auto()
    NO_SUCH_HAND = auto()
    NOTHING_TO_SHOW = auto()
    COACHING_OFF = auto()
    TOO_FAST = auto()


class Denied(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why
