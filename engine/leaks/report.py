"""Ranks a player's leaks by what they cost, and says how sure each one is."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from typing import Generic

from engine.coach.accuracy import Score
from engine.leaks.findings import Example, Findings, Source
from engine.leaks.frequencies import Frequency, Play, Position
from engine.leaks.kinds import LeakKind

Frequencies = Mapping[Position | None, Mapping[Play, Frequency]]  # None is for all positions together.

MOST_LEAKS = 3
ENOUGH_HANDS = 200  # With fewer, only a glaring leak is sure.
_LEAST_COST = 0.1  # In big blinds per 100 hands.
_SHARED_ERROR = 0.5  # The part of the coach's error that is the same in every hand, and never averages out.
# The coach marks down sound play too, mostly for bluffs that balance its strong hands. A leak must cost more
# than that does. These are in big blinds per 100 decisions.
_SOUND_PLAYS_COST, _OTHERWISE = {LeakKind.BAD_BLUFFS: 4, LeakKind.CALLS_BETS: 2}, 1


class Sureness(Enum):
    SURE = auto()
    LIKELY = auto()
    UNSURE = auto()


# By how many errors the cost must exceed sound play's, and over how many hands.
_NEEDED = {Sureness.SURE: (2, 50), Sureness.LIKELY: (1.5, 20)}


@dataclass(frozen=True, slots=True)
class Leak(Generic[Source]):
    kind: LeakKind
    hands: int  # In which it showed.
    cost: float  # In big blinds per 100 hands,
    error: float  # and one standard error of that.
    sureness: Sureness
    worst: tuple[Example[Source], ...]  # Costliest first.


@dataclass(frozen=True, slots=True)
class Report(Generic[Source]):
    hands: int
    score: Score
    leaks: Sequence[Leak[Source]]  # Those that cost most, costliest first.
    frequencies: Frequencies  # Of the positions that were played.


def report_on(findings: Findings[Source]) -> Report[Source]:
    leaks = sorted((_leak(kind, findings) for kind in findings.losses), key=lambda it: (-it.cost, it.kind))
    costliest = [leak for leak in leaks[:MOST_LEAKS] if leak.cost >= _LEAST_COST]
    rows = {position: _row(findings, position) for position in (None, *Position)}
    return Report(findings.hands, findings.score, costliest, {key: row for key, row in rows.items() if row})


def _leak(kind: LeakKind, findings: Findings[Source]) -> Leak[Source]:
    """Weighs a leak. Its error joins the luck of which hands were dealt with the coach's own error."""
    losses, hundreds = findings.losses[kind], findings.hands / 100
    error = math.hypot(math.sqrt(losses.squares), _SHARED_ERROR * losses.error)
    excess = losses.cost - _SOUND_PLAYS_COST.get(kind, _OTHERWISE) * findings.score.decisions / 100
    met = (
        sureness
        for sureness, (errors, hands) in _NEEDED.items()
        if findings.hands >= hands and excess > errors * error
    )
    sureness = next(met, Sureness.UNSURE)
    return Leak(kind, losses.hands, losses.cost / hundreds, error / hundreds, sureness, losses.worst)


def _row(findings: Findings[Source], position: Position | None) -> dict[Play, Frequency]:
    counted, positions = findings.frequencies, [position] if position else list(Position)
    cells = {play: [counted[each, play] for each in positions if (each, play) in counted] for play in Play}
    return {play: reduce(Frequency.plus, parts) for play, parts in cells.items() if parts}
