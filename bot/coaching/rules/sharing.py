"""Defines a shared decision.

It is cut off where the sharer was to act, and has no field for a name or for another player's cards. So
nothing that is built from it can tell more than they chose to.
"""

from dataclasses import dataclass

from bot.table.rules.choices import own_choices
from bot.table.rules.imported import ImportedHand, record_of
from bot.table.rules.session import HandRecord
from engine.coach.hint import study
from engine.coach.review import Verdict, verdict_on
from engine.puzzles.solution import puzzle_buttons
from engine.rules.betting import legal_actions
from engine.rules.hand import steps_taken
from engine.rules.positions import position_names
from engine.rules.state import FOLD, Action
from engine.rules.views import SeatView
from engine.strategy.reads import Read
from engine.table.seats import PlayerId

SHARER = PlayerId(1)  # Their id at the pictured table. No Discord id is this small.


@dataclass(frozen=True, slots=True)
class Question:
    """Holds all that the channel may see."""

    spot: ImportedHand
    options: tuple[Action, ...]
    for_prizes: bool = False  # Whether a tournament's prizes bear on it.

    @property
    def record(self) -> HandRecord:
        """Seats everyone, the sharer too, under the name of their position."""
        return record_of(self.spot, 1, SHARER, position_names(self.spot.hand)[self.spot.seat])


@dataclass(frozen=True, slots=True)
class Answers:
    by_option: tuple[Verdict, ...]
    played: Verdict | None  # On what the sharer did, unless their hand stops before that.


@dataclass(frozen=True, slots=True)
class SharedHand:
    question: Question
    answers: Answers
    user_id: int
    guild_id: int
    game_id: int  # `NO_GAME` for a hand from elsewhere.
    message_id: int | None = None  # None if Discord never confirmed the post.
    era: int = 0  # When it was made. Earlier buttons are not for it.


def own_turns(record: HandRecord, user_id: int) -> dict[int, tuple[SeatView, Action | None]]:
    """Returns a person's decisions by step, and the one that an unfinished hand leaves them with."""
    turns: dict[int, tuple[SeatView, Action | None]] = {**own_choices(record.session, user_id)}
    view = record.session.view_for(user_id)
    if view and view.hand.actor == view.seat:
        turns[steps_taken(view.hand)] = view, None
    return turns


def question_at(record: HandRecord, view: SeatView) -> Question:
    """Offers the strategy's own sizes, since the sharer's would give away what they did."""
    strangers = (Read(),) * len(view.hand.seats)
    spot = ImportedHand(view.hand, view.seat, view.cards, strangers, record.played.decimals)
    free = not legal_actions(view.hand).to_call
    options = tuple(action for action in puzzle_buttons(view.hand) if not (free and action == FOLD))
    return Question(spot, options, for_prizes=view.prizes is not None)


def answers_to(question: Question, record: HandRecord, view: SeatView, played: Action | None) -> Answers:
    """Judges each option as the sharer's own review would, with what they knew of the others."""
    studied = study(view, record.session.seat_reads)
    verdicts = tuple(verdict_on(studied, action) for action in question.options)
    return Answers(verdicts, verdict_on(studied, played) if played else None)
