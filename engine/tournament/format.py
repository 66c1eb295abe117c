"""Defines the rules that one tournament is played by."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count, pairwise

from engine.rules.blinds import stakes_for
from engine.rules.errors import RuleError
from engine.rules.settings import MAX_CHIPS, House, Mode, Settings
from engine.rules.state import Stakes
from engine.tournament.levels import stakes_at

MAX_ENTRANTS = 200
MAX_LEVELS = 60
MAX_RE_ENTRIES = 10
LONGEST_BREAK = 60  # Minutes.
CLUB_TABLE = Settings(house=House.CARDROOM, minutes_per_level=10, seats=9, computers=0, coaching=False)

# Tournaments tend to end once all the chips in play come to about this many big blinds.
_BIG_BLINDS_AT_THE_END = 20


class FormatProblem(Enum):
    NEEDS_CLOCKS = auto()
    BLIND_LIST = auto()
    ENTRANTS = auto()
    LATE_LEVELS = auto()
    RE_ENTRIES = auto()
    ADD_ON = auto()
    NEEDS_LATE_ENTRY = auto()
    BREAKS = auto()
    PAID_PLACES = auto()
    BUY_IN = auto()
    BOUNTY = auto()


class BadFormat(RuleError):
    def __init__(self, problem: FormatProblem) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(frozen=True, slots=True)
class Format:
    settings: Settings = CLUB_TABLE  # Of each table. Its `seats` is the size of one.
    blinds: tuple[tuple[int, int], ...] = ()  # Small and big, by level. They go on rising after the last.
    least_entrants: int = 2  # Computer players count.
    most_entrants: int = MAX_ENTRANTS
    fill_to: int = 0  # Computer players make up the field to this many.
    late_levels: int = 0  # How many levels entry stays open for.
    re_entries: int = 0  # For each player.
    add_on: int = 0  # In chips.
    break_every: int = 0  # In levels.
    break_minutes: int = 5
    paid_places: int = 0  # 0 for the usual number.
    buy_in: int = 0
    bounty: int = 0  # The part of each entry's buy-in that goes to whoever knocks that player out.

    def check(self) -> None:
        """Raises `BadFormat` or `BadSettings` unless a field of many tables can be played this way."""
        settings, blinds = self.settings, self.blinds
        in_order = {
            # Or one table, or one player, could keep all the others waiting.
            FormatProblem.NEEDS_CLOCKS: settings.minutes_per_level > 0 and settings.clock > 0,
            FormatProblem.BLIND_LIST: len(blinds) <= MAX_LEVELS
            and all(1 <= small <= big <= MAX_CHIPS * MAX_ENTRANTS for small, big in blinds)
            and all(was[0] <= now[0] and was[1] <= now[1] for was, now in pairwise(blinds)),
            FormatProblem.ENTRANTS: 2 <= self.least_entrants <= self.most_entrants <= MAX_ENTRANTS
            and 0 <= self.fill_to <= self.most_entrants,
            FormatProblem.LATE_LEVELS: 0 <= self.late_levels <= MAX_LEVELS,
            FormatProblem.RE_ENTRIES: 0 <= self.re_entries <= MAX_RE_ENTRIES,
            FormatProblem.ADD_ON: 0 <= self.add_on <= MAX_CHIPS,
            FormatProblem.NEEDS_LATE_ENTRY: self.late_levels > 0 or not (self.re_entries or self.add_on),
            FormatProblem.BREAKS: self.break_every >= 0 and 1 <= self.break_minutes <= LONGEST_BREAK,
            FormatProblem.PAID_PLACES: 0 <= self.paid_places <= self.most_entrants,
            FormatProblem.BUY_IN: self.buy_in == 0 or (self.buy_in > 0 and not self.fill_to),
            FormatProblem.BOUNTY: self.bounty == 0 or 0 < self.bounty < self.buy_in,
        }
        for problem, well in in_order.items():
            if not well:
                raise BadFormat(problem)
        self.table_settings.check()

    @property
    def table_settings(self) -> Settings:
        """Returns a table's settings, with the first level's blinds."""
        first = self.stakes(0)
        blinds = replace(self.settings, small_blind=first.small_blind, big_blind=first.big_blind)
        return replace(blinds, mode=Mode.TOURNAMENT, computers=0)

    def stakes(self, level: int) -> Stakes:
        if not self.blinds:
            return stakes_at(self.settings, level)
        if level < len(self.blinds):
            return stakes_for(self.settings, *self.blinds[level])
        small, big = self.blinds[-1]
        from_the_last = replace(self.settings, small_blind=small, big_blind=big)
        return stakes_at(from_the_last, level - len(self.blinds) + 1)

    def add_on_after(self, level: int) -> bool:
        return self.add_on > 0 and level + 1 == self.late_levels

    def break_after(self, level: int) -> bool:
        return self.add_on_after(level) or (self.break_every > 0 and (level + 1) % self.break_every == 0)

    def expected_levels(self, entries: int) -> int:
        chips = entries * (self.settings.chips + self.add_on)
        return next(n + 1 for n in count() if self.stakes(n).big_blind * _BIG_BLINDS_AT_THE_END >= chips)

    def expected_minutes(self, entries: int) -> int:
        """Estimates the length by a rule of thumb, with the breaks."""
        levels = self.expected_levels(entries)
        breaks = sum(map(self.break_after, range(levels - 1)))
        return levels * self.settings.minutes_per_level + breaks * self.break_minutes
