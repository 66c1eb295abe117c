"""Works out what each of a spot's buttons is worth, and which of them are right. The coach is the judge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.appraisal.values import Value
from engine.coach.choosing import is_bluff
from engine.coach.hint import Hint, Study, study
from engine.coach.review import Verdict, verdict_on
from engine.rules.state import FOLD, WAGERS, Action, Hand, Kind
from engine.rules.views import SeatView
from engine.strategy.evidence import is_shove
from engine.strategy.menu import STAYS, is_open_limp
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read
from engine.strategy.situation import Situation

CLEAR = 1.5  # A puzzle's answer leads every other kind of action by this many errors.
_LEAST_ERROR = 0.02  # In pots.


class Answer(NamedTuple):
    action: Action
    worth: Value | None  # A limp has none: it is valued as a surprise, which a habit would not stay.
    verdict: Verdict
    right: bool


@dataclass(frozen=True, slots=True)
class Solution:
    hint: Hint
    best: Action  # The Hint's, unless the spot calls for a bluff, which the Hint never advises.
    answers: tuple[Answer, ...]  # Mildest first.

    @property
    def is_bluff(self) -> bool:
        return self.best != self.hint.action

    def to(self, action: Action) -> Answer:
        return next(answer for answer in self.answers if answer.action == action)

    def figures(self, *, right: bool) -> list[float]:
        return [answer.worth.chips for answer in self.answers if answer.worth and answer.right is right]

    @property
    def is_outdone(self) -> bool:
        """Returns whether another answer has a higher figure than the best.

        Sizes run too close to be ranked so.
        """
        own = self.to(self.best).worth
        return own is not None and any(it.worth and it.worth.chips > own.chips for it in self.answers)

    def is_poor_size(self, answer: Answer) -> bool:
        """Returns whether a wager that is right gives up most of what the best one gains over a
        wrong answer.
        """
        best, wrong = self.to(self.best), self.figures(right=False)
        if not (answer.right and answer.action.kind is best.action.kind and answer.worth and best.worth):
            return False
        return bool(wrong) and answer.worth.chips < min(best.worth.chips, (best.worth.chips + max(wrong)) / 2)


def buttons_at(hand: Hand) -> list[Action]:
    """Returns a fold, a check or call, and the sizes that the table offers."""
    decision = decision_in(hand)
    return list(dict.fromkeys([FOLD, *map(decision.action, decision.offered)]))


def puzzle_buttons(hand: Hand) -> list[Action]:
    """Returns the actions with only the strategy's sizes: no huge all-in, and no small raise for a short
    stack.
    """
    decision = decision_in(hand)
    choices = (choice for choice in decision.offered if choice == STAYS or decision.allowed[choice])
    return list(dict.fromkeys([FOLD, *map(decision.action, choices)]))


def solve(
    view: SeatView, reads: Sequence[Read], actions: Sequence[Action], *, exploits: bool = False
) -> Solution:
    """Judges each answer to a puzzle.

    Where it `exploits` the reads, a play that is sound only against a stranger is not right.
    """
    studied = study(view, reads)
    best, answers = best_in(studied, may_bluff=exploits), []
    for action in actions:
        verdict = verdict_on(studied, action)
        right = not verdict.fault and (not exploits or action.kind is best.kind)
        answers.append(Answer(action, worth_of(studied, action), verdict, right))
    return Solution(studied.hint, best, tuple(answers))


def best_in(studied: Study, *, may_bluff: bool) -> Action:
    spot = studied.appraisal
    if may_bluff and sum(option.frequency for option in spot.wagers) > 1 / 2:
        likeliest = max(spot.wagers, key=lambda option: option.frequency).action
        if studied.hint.action.kind not in WAGERS and is_bluff(spot, likeliest):
            return likeliest
    return studied.hint.action


def worth_of(studied: Study, action: Action) -> Value | None:
    limps = action.kind is Kind.CALL and is_open_limp(studied.appraisal.spot)
    return None if limps else studied.appraisal.value_of(action)


def lead(studied: Study, best: Action) -> float:
    """Returns how many errors lie between an action and the nearest of another kind.

    A free fold is no rival.
    """
    spot = studied.appraisal
    rivals = (
        worth_of(studied, action)
        for action in puzzle_buttons(spot.view.hand)
        if action.kind is not best.kind and (action != FOLD or spot.price)
    )
    leads = (spot.value_of(best).over(rival) for rival in rivals if rival)
    return min(chips / max(error, _LEAST_ERROR * spot.spot.pot) for chips, error in leads)


def is_beyond_dispute(solution: Solution, spot: Situation) -> bool:
    """Returns whether any ordinary size of the best kind is right, nothing else is, and the figures agree."""
    best = solution.to(solution.best)
    for answer in solution.answers:
        if answer.action.kind is not best.action.kind:
            if answer.right:
                return False
        elif not answer.right and not is_shove(spot, answer.action.to):
            return False
    return best.right and min(solution.figures(right=True)) > max(solution.figures(right=False)) + 1
