"""Ranks a player's leaks by what they cost, and says how sure each one is."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic

from engine.leaks.findings import Example, Findings, Losses, Source
from engine.leaks.kinds import LeakKind

MOST_LEAKS = 3
_SHARED_ERROR = (
    0.5  # The part of the coach's error that is the same in every hand, and so never averages out.
)
_NEGLIGIBLE = 1  # In big blinds per 100 hands.


class Sureness(StrEnum):
    """Says how far a leak can be believed. The values are stored."""

    SURE = "sure"
    LIKELY = "likely"
    UNSURE = "unsure"


# By how many errors the cost must be more than negligible, and over how many hands.
_NEEDED = {Sureness.SURE: (2, 50), Sureness.LIKELY: (1.5, 20)}


@dataclass(frozen=True, slots=True)
class Leak(Generic[Source]):
    kind: LeakKind
    hands: int  # In which it showed.
    cost: float  # In big blinds per 100 hands,
    error: float  # and one standard error of that.
    sureness: Sureness
    worst: tuple[Example[Source], ...]  # Costliest first.


def leaks_in(findings: Findings[Source]) -> list[Leak[Source]]:
    """Returns the leaks that cost most, costliest first."""
    leaks = [_leak(kind, losses, findings.hands) for kind, losses in findings.losses.items()]
    return sorted(leaks, key=lambda leak: (-leak.cost, leak.kind))[:MOST_LEAKS]


def _leak(kind: LeakKind, losses: Losses[Source], hands: int) -> Leak[Source]:
    """Weighs a leak. Its error joins the luck of which hands were dealt with the coach's own error."""
    cost = 100 * losses.cost / hands
    error = 100 * math.hypot(math.sqrt(losses.squares), _SHARED_ERROR * losses.error) / hands
    met = (
        sureness
        for sureness, (errors, least_hands) in _NEEDED.items()
        if hands >= least_hands and cost - errors * error > _NEGLIGIBLE
    )
    return Leak(kind, losses.hands, cost, error, next(met, Sureness.UNSURE), losses.worst)
