"""A table's options. The defaults are the classic game."""

from dataclasses import dataclass
from enum import StrEnum

from engine.rules.errors import BadSettings
from engine.rules.state import Structure

MAX_SEATS = 10
MAX_CHIPS = 10_000_000


class Mode(StrEnum):
    TOURNAMENT = "tournament"
    CASH = "cash"


class House(StrEnum):
    SIMPLE = "simple"
    CARDROOM = "cardroom"


class Ante(StrEnum):
    NONE = "none"
    EQUAL = "equal"
    BIG_BLIND = "big blind"


class Difficulty(StrEnum):
    """How well the computers play. Players know it as their level."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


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

    def check(self) -> None:
        """Raise `BadSettings` unless a game can be played this way."""
        if not 2 <= self.seats <= MAX_SEATS:
            raise BadSettings(f"A table has 2 to {MAX_SEATS} seats, not {self.seats}.")
        if not 0 <= self.computers < self.seats:
            raise BadSettings(
                f"{self.seats} seats hold you and 0 to {self.seats - 1} computer players, "
                f"not {self.computers}. Choose more seats or fewer computers."
            )
        if not 1 <= self.small_blind <= self.big_blind:
            raise BadSettings(
                "The small blind must be at least 1, and no more than the big blind. Try 10/20."
            )
        if not 2 * self.big_blind <= self.chips <= MAX_CHIPS:
            raise BadSettings(
                f"Starting chips must be at least two big blinds ({2 * self.big_blind:,}) and at most "
                f"{MAX_CHIPS:,}, not {self.chips:,}. Change the chips or the blinds."
            )
        if self.hands_per_level < 1 or self.minutes_per_level < 0:
            raise BadSettings("A level of blinds lasts at least one hand or one minute.")
        if self.doubled_late_bets and self.structure is Structure.LIMIT:
            raise BadSettings("Limit already doubles the bet on the turn and river. Leave that option out.")
        if self.clock and not 15 <= self.clock <= 600:
            raise BadSettings(f"The clock is 15 to 600 seconds, or 0 for none, not {self.clock}.")
