"""Defines what the application refuses. What poker itself refuses is in `engine.rules.errors`."""

from enum import Enum, auto


class Denial(Enum):
    NO_GAME = auto()
    NO_SUCH_GAME = auto()
    IN_A_THREAD = auto()
    TOURNAMENT_IN_THREADS = auto()
    CHANNEL_BUSY = auto()
    TOO_MANY_TABLES = auto()
    AT_CAPACITY = auto()
    SERVERS_SHARE = auto()
    PERSONS_SHARE = auto()
    TOO_MANY_OPENED = auto()
    STALE = auto()
    LOST_BUTTON = auto()
    PRICE_CHANGED = auto()
    NOT_ALONE = auto()
    NOT_HOST = auto()
    NOT_DESERTED = auto()
    NOT_DEALT_IN = auto()
    NOT_IN_HAND = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    CLOCK_IN_HAND = auto()
    BARRED = auto()
    BARRED_UNNAMED = auto()
    NOT_AT_TABLE = auto()
    KICKING_ONESELF = auto()
    GONE = auto()
    CANNOT_HOST = auto()
    NOT_WAITING = auto()
    BLINDS_KEEP_THEIR_COURSE = auto()
    NO_SUCH_HAND = auto()
    NOTHING_TO_SHOW = auto()
    RULE_OFF = auto()
    NOT_ASKED = auto()
    NOT_THEIR_HAND = auto()
    NOT_SEALED_YET = auto()
    CUT_ENOUGH = auto()
    CUT_LENGTH = auto()
    NO_PROOF = auto()
    COACHING_OFF = auto()
    NO_BANKROLLS = auto()
    NO_CHOICE_OF_BUY_IN = auto()
    CHIPS_IN_PLAY = auto()
    HOSTS_OWN_STAKE = auto()
    SEATS_TAKEN = auto()
    NEEDS_A_FRIEND = auto()
    TOO_FAST = auto()
    STILL_PLAYING = auto()
    STILL_ENTERED = auto()
    NO_SUCH_TOURNAMENT = auto()
    TOO_MANY_TOURNAMENTS = auto()
    BARRED_FROM_TOURNAMENT = auto()
    DIRECTED = auto()


class Denied(Exception):
    """A request is refused. `details` are the figures that the refusal's sentence names."""

    def __init__(self, denial: Denial, **details: int) -> None:
        super().__init__(denial)
        self.denial, self.details = denial, details


class Declined(Exception):
    """Only one feature gives this refusal, so it comes already in its words."""
