"""Works out all that a Hint needs, in a form that is small enough to come from another process."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.hint import study
from engine.coach.review import Verdict, verdict_on
from engine.odds.ranges import Range
from engine.rules.views import SeatView
from engine.strategy.reads import Read


class Advice(NamedTuple):
    view: SeatView
    rivals_range: Range | None
    if_followed: Verdict


def advice_for(view: SeatView, reads: Sequence[Read]) -> Advice:
    studied = study(view, reads)
    return Advice(view, studied.rivals_range, verdict_on(studied, studied.hint.action))
