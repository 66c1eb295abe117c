"""Gathers what one player's hands show. Findings add up, and stay small however many hands they cover."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from typing import Generic, TypeVar

from engine.coach.accuracy import Score, score_of
from engine.coach.review import Verdict, choices, judge
from engine.leaks.frequencies import Frequency, Play, Position, plays_in, position_of
from engine.leaks.kinds import LeakKind, kind_of
from engine.rules.views import SeatView
from engine.strategy.reads import Read

Source = TypeVar("Source")  # Whatever the caller knows a hand by.
Key = TypeVar("Key")
Part = TypeVar("Part")

WORST_KEPT = 5  # Hands, for each leak.


@dataclass(frozen=True, slots=True)
class Example(Generic[Source]):
    """Records a hand's costliest decision of one leak."""

    source: Source
    step: int  # Among everyone's decisions in the hand.
    view: SeatView  # What the player knew then.
    verdicts: Mapping[int, Verdict]  # The whole hand's, by step.
    cost: float  # In big blinds.

    @property
    def verdict(self) -> Verdict:
        return self.verdicts[self.step]


@dataclass(frozen=True, slots=True)
class Losses(Generic[Source]):
    """Sums what one leak has cost, in big blinds."""

    hands: int
    cost: float
    squares: float  # Of each hand's cost.
    error: float  # The coach's own.
    worst: tuple[Example[Source], ...]  # Costliest first.

    def plus(self, other: "Losses[Source]") -> "Losses[Source]":
        return Losses(
            self.hands + other.hands,
            self.cost + other.cost,
            self.squares + other.squares,
            self.error + other.error,
            tuple(nlargest(WORST_KEPT, self.worst + other.worst, key=lambda example: example.cost)),
        )


@dataclass(frozen=True, slots=True)
class Findings(Generic[Source]):
    hands: int = 0
    score: Score = field(default_factory=Score)
    losses: Mapping[LeakKind, Losses[Source]] = field(default_factory=dict)
    frequencies: Mapping[tuple[Position, Play], Frequency] = field(default_factory=dict)

    def __add__(self, other: "Findings[Source]") -> "Findings[Source]":
        return Findings(
            self.hands + other.hands,
            self.score.plus(other.score),
            _merged(self.losses, other.losses, Losses.plus),
            _merged(self.frequencies, other.frequencies, Frequency.plus),
        )


def findings_in(view: SeatView, reads: Sequence[Read], source: Source) -> Findings[Source]:
    """Grades one seat's part in a hand."""
    verdicts = {step: judge(before, reads, action) for step, before, action in choices(view)}
    return findings_from(view, reads, verdicts, source)


def findings_from(
    view: SeatView, reads: Sequence[Read], verdicts: Mapping[int, Verdict], source: Source
) -> Findings[Source]:
    """Gathers a hand that is already graded, with its verdicts by step. A step with none is left out."""
    setup = view.hand.setup
    big_blind, position = setup.stakes.big_blind or setup.stakes.early_bet, position_of(setup, view.seat)
    marked: defaultdict[LeakKind, list[Example[Source]]] = defaultdict(list)
    frequencies: dict[tuple[Position, Play], Frequency] = {}
    for step, before, action in choices(view):
        if not (verdict := verdicts.get(step)):
            continue
        for play, frequency in plays_in(before, reads, action):
            frequencies.setdefault((position, play), frequency)
        if verdict.fault:
            example = Example(source, step, before, verdicts, verdict.cost / big_blind)
            marked[kind_of(before.hand, action, verdict.fault)].append(example)
    losses = {kind: _losses(examples, big_blind) for kind, examples in marked.items()}
    return Findings(1, score_of(verdicts.values(), big_blind), losses, frequencies)


def _losses(examples: Sequence[Example[Source]], big_blind: int) -> Losses[Source]:
    cost, error = sum(each.cost for each in examples), sum(each.verdict.error for each in examples)
    return Losses(1, cost, cost**2, error / big_blind, (max(examples, key=lambda each: each.cost),))


def _merged(
    first: Mapping[Key, Part], second: Mapping[Key, Part], plus: Callable[[Part, Part], Part]
) -> dict[Key, Part]:
    return {
        **first,
        **{key: plus(first[key], part) if key in first else part for key, part in second.items()},
    }
