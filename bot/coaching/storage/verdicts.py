"""Defines the saved form of one person's verdicts in one hand."""

import zlib
from collections.abc import Mapping

from pydantic import BaseModel, TypeAdapter

from engine.coach.hint import Hint, Tell
from engine.coach.makeup import Group, Makeup
from engine.coach.review import Fault, Grade, Verdict
from engine.rules.state import Action
from engine.strategy.reads import Trait


class _SavedVerdict(BaseModel):
    """Holds a verdict as it is saved.

    Its names are part of the format. An action is saved as its kind and its total.
    """

    played: Action
    grade: Grade
    cost: float
    error: float
    frequency: float
    bluff: bool
    hopeless: bool
    fault: Fault | None
    advised: Action
    against: tuple[int, ...]
    chance: float
    price: float
    returns: float
    seat_plays: float | None
    runner_up: Action | None
    tell: tuple[int, Trait, bool, Action] | None  # Seat, trait, often, otherwise.
    by_chips: Action | None = None
    makeup: tuple[int, dict[Group, float]] | None = None  # Seat, shares.


_BY_STEP = TypeAdapter(dict[int, _SavedVerdict])


def pack_verdicts(by_step: Mapping[int, Verdict]) -> bytes:
    return zlib.compress(_BY_STEP.dump_json({step: _save(verdict) for step, verdict in by_step.items()}))


def unpack_verdicts(packed: bytes) -> dict[int, Verdict]:
    return {step: _restore(saved) for step, saved in _BY_STEP.validate_json(zlib.decompress(packed)).items()}


def _save(verdict: Verdict) -> _SavedVerdict:
    hint, tell = verdict.hint, verdict.hint.tell
    return _SavedVerdict(
        played=verdict.played,
        grade=verdict.grade,
        cost=verdict.cost,
        error=verdict.error,
        frequency=verdict.frequency,
        bluff=verdict.bluff,
        hopeless=verdict.hopeless,
        fault=verdict.fault,
        advised=hint.action,
        against=hint.against,
        chance=hint.chance,
        price=hint.price,
        returns=hint.returns,
        seat_plays=hint.seat_plays,
        runner_up=hint.runner_up,
        tell=(tell.seat, tell.trait, tell.often, tell.otherwise) if tell else None,
        by_chips=hint.by_chips,
        makeup=hint.makeup,
    )


def _restore(saved: _SavedVerdict) -> Verdict:
    hint = Hint(
        action=saved.advised,
        against=saved.against,
        chance=saved.chance,
        price=saved.price,
        returns=saved.returns,
        seat_plays=saved.seat_plays,
        runner_up=saved.runner_up,
        tell=Tell(*saved.tell) if saved.tell else None,
        by_chips=saved.by_chips,
        makeup=Makeup(*saved.makeup) if saved.makeup else None,
    )
    return Verdict(
        hint=hint,
        played=saved.played,
        grade=saved.grade,
        cost=saved.cost,
        error=saved.error,
        frequency=saved.frequency,
        bluff=saved.bluff,
        hopeless=saved.hopeless,
        fault=saved.fault,
    )
