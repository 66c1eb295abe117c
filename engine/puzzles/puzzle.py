"""A puzzle is one decision. Like the coach, it knows only the cards of the player to act."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from engine.rules.hand import start
from engine.rules.state import Hand, Setup, Stakes, Structure
from engine.rules.views import SeatView
from engine.strategy.reads import Read, Trait

BIG_BLIND = 20
_STAKES = Stakes(Structure.NO_LIMIT, BIG_BLIND // 2, BIG_BLIND, BIG_BLIND, BIG_BLIND)
_BETS_WATCHED, _USUALLY_CALLED = 6, 0.55


class Theme(StrEnum):
    """Names a puzzle's theme. The values are stored, and the order is on buttons."""

    STARTING_HANDS = "starting hands"
    FACING_A_RAISE = "facing a raise"
    PUSH_OR_FOLD = "push or fold"
    DRAWS = "draws"
    VALUE_BETTING = "value betting"
    RIVER_CALLS = "river calls"
    BLUFFING = "bluffing"


class Reputation(StrEnum):
    """Says what is known of a rival.

    Sound play leaves a bluff about even, so only a habit makes one clear.
    """

    UNKNOWN = "unknown"
    FOLDS = "folds"
    CALLS = "calls"


@dataclass(frozen=True, slots=True)
class Puzzle:
    view: SeatView
    theme: Theme
    difficulty: int  # On the scale of people's ratings.
    reputation: Reputation = Reputation.UNKNOWN

    @property
    def exploits(self) -> bool:
        """Returns whether it asks for the play against a known habit, which may be a bluff."""
        return self.reputation is not Reputation.UNKNOWN

    @property
    def reads(self) -> list[Read]:
        return reads_at(self.view.hand, self.reputation)


def theme_number(theme: Theme | None) -> int:
    """Numbers a theme from 1, with 0 for a mix of them all."""
    return list(Theme).index(theme) + 1 if theme else 0


def numbered_theme(number: int) -> Theme | None:
    return next((theme for theme in Theme if theme_number(theme) == number), None)


def reads_at(hand: Hand, reputation: Reputation) -> list[Read]:
    return [Read() if seat == hand.actor else _read_of(reputation) for seat in range(len(hand.seats))]


def new_hand(stacks: tuple[int, ...]) -> Hand:
    """Starts a puzzle's hand. The last seat has the button, and heads-up the small blind too."""
    blinds = (1, 0) if len(stacks) == 2 else (0, 1)
    return start(Setup(_STAKES, stacks, *blinds, antes=(0,) * len(stacks), matched_antes=False))


@cache
def _read_of(reputation: Reputation) -> Read:
    read = Read()
    for _ in range(0 if reputation is Reputation.UNKNOWN else _BETS_WATCHED):
        for trait in Trait.CALLS, Trait.STICKS:
            read = read.after(trait, _USUALLY_CALLED, did=reputation is Reputation.CALLS)
    return read
