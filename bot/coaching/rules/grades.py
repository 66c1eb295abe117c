"""Works out what the coach makes of people's decisions, and the counts that are kept of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from bot.coaching.rules.progress import HandResult
from bot.table.rules.choices import own_choices
from bot.table.rules.session import Session
from engine.coach.accuracy import Score, score_of
from engine.coach.review import Fault, Verdict, choices, judge
from engine.odds.all_in import luck
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.style import style_in

# A Hint comes with the verdict on following it, which then need not be worked out again.
Known = Mapping[tuple[SeatView, Action], Verdict]
_NONE: Known = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class Tally:
    hands: int = 0
    entered: int = 0
    raised: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    decisions: int = 0
    sound: int = 0
    obvious: int = 0
    overweight: float = 0
    bomb_pots: int = 0  # Among the hands. Nobody chooses to enter one.

    @property
    def score(self) -> Score:
        return Score(self.decisions, self.sound, self.obvious, self.overweight)


@dataclass(frozen=True, slots=True)
class Marks:
    """Records one person's part in one hand."""

    user_id: int
    tally: Tally
    verdicts: Mapping[int, Verdict]  # By step.
    outcome: HandResult


@dataclass(frozen=True, slots=True)
class Statistics:
    """Sums up one person's play over time."""

    total: Tally
    by_game: Sequence[Tally]  # The latest games, newest first.
    faults: Sequence[tuple[Fault, int]]  # Most frequent first.


def verdicts(session: Session, user_id: int, since: int = 0, known: Known = _NONE) -> dict[int, Verdict]:
    return {
        step: known.get((before, action)) or judge(before, session.seat_reads, action)
        for step, (before, action) in own_choices(session, user_id).items()
        if step >= since
    }


def marks_for(session: Session, known: Known) -> list[Marks]:
    """Grades each person in the session's latest hand."""
    everyone = []
    for user_id in session.people_dealt_in:
        view = session.own_view(user_id)
        judged, style = verdicts(session, user_id, known=known), style_in(view)
        if not judged and any(choices(view)):
            continue  # They were away.
        score = score_of(judged.values(), view.hand.setup.stakes.big_blind)
        played = style.hands, style.entered, style.raised, style.showdowns, style.showdowns_won
        tally = Tally(*played, *score, bomb_pots=int(view.hand.setup.bomb_pot))
        everyone.append(Marks(user_id, tally, judged, _outcome(view, tally)))
    return everyone


def _outcome(view: SeatView, tally: Tally) -> HandResult:
    hand, seat, big_blind = view.hand, view.seat, view.hand.setup.stakes.big_blind
    won, lucky = hand.stacks[seat] - hand.setup.stacks[seat], luck(hand, seat)
    lucky = None if lucky is None else lucky / big_blind
    return HandResult(tally.decisions, tally.sound, won / big_blind, lucky, tally.obvious, tally.overweight)
