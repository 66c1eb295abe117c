"""Works out accuracy: the share of decisions that were sound, with each error weighted by its size."""

import math
from collections.abc import Iterable
from operator import add
from typing import NamedTuple

from engine.coach.review import Grade, Verdict
from engine.rules.state import FOLD

_OBVIOUS = 0.95  # A fold is obvious when sound play makes it at least this often.
_LIGHTEST = 0.25


class Score(NamedTuple):
    decisions: int = 0
    sound: int = 0  # Those that were best or fine.
    obvious: int = 0  # The folds among those that anyone would make. They do not count.
    overweight: float = 0  # How much more the errors weigh than one decision each.

    def plus(self, other: "Score") -> "Score":
        return Score(*map(add, self, other))


def score_of(verdicts: Iterable[Verdict], big_blind: int) -> Score:
    """Scores some verdicts.

    An error weighs the square root of its cost in big blinds, so one of 100 weighs as ten decisions.
    """
    verdicts = list(verdicts)
    weights = [max(math.sqrt(each.cost / big_blind), _LIGHTEST) for each in verdicts if each.fault]
    obvious = sum(
        each.played == FOLD and each.grade is Grade.BEST and each.frequency >= _OBVIOUS for each in verdicts
    )
    return Score(len(verdicts), len(verdicts) - len(weights), obvious, sum(weights) - len(weights))


def accuracy(score: Score) -> float | None:
    """Returns a score's accuracy, or None when there were only obvious folds."""
    if score.decisions == score.obvious:
        return None
    return (score.sound - score.obvious) / (score.decisions - score.obvious + score.overweight)
