"""What a person chose in a hand, and how each choice was judged."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.table.rules.session import Session
from engine.coach.review import Fault, Verdict, choices
from engine.rules.state import Action
from engine.rules.views import SeatView


@dataclass(frozen=True, slots=True)
class Slip:
    """Records a decision that was marked down."""

    hand: int
    step: int
    fault: Fault
    cost: float


class Reviewed(NamedTuple):
    view: SeatView
    action: Action
    verdict: Verdict | Slip | None  # The first release kept only a slip, and nothing of a sound play.


def own_choices(session: Session, user_id: int) -> dict[int, tuple[SeatView, Action]]:
    """Returns what a person has chosen in the latest hand, by step. The clock's moves are not theirs."""
    view = session.view_for(user_id)
    made = choices(view) if view else ()
    return {step: (before, action) for step, before, action in made if step not in session.unchosen}


def as_graded(session: Session, user_id: int, stored: Mapping[int, Verdict | Slip]) -> dict[int, Reviewed]:
    """Returns a person's decisions by step, with the stored verdicts, which the statistics also count."""
    made = own_choices(session, user_id)
    return {step: Reviewed(view, action, stored.get(step)) for step, (view, action) in made.items()}
