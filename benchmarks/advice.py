"""Is the coach right? Agreement with a solver, and how often it faults strong and random play.

python -m benchmarks.advice SOLVER_SPOTS.phhs EXPERT_HANDS.phhs [HOW_MANY_HANDS]
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from bot.cli.coached_hands import Recorded, with_reads
from bot.cli.cores import every_core
from bot.cli.hand_files import read_hands
from engine.coach.review import Grade, choices, judge
from engine.history.replay import Replay
from engine.rules.betting import legal_actions
from engine.rules.state import FOLD, Action, Hand, Kind
from engine.rules.views import SeatView
from engine.strategy.hint import hint
from engine.strategy.reads import Read

TUNED_ON = 1200  # The margins of a verdict were set on this many hands, from the top of the experts' file.


def facing_a_bet(path: Path) -> Iterator[tuple[Replay, bool]]:
    for spot in read_hands([path], "Advising"):
        if spot.hand and spot.hand.actor is not None and legal_actions(spot.hand).to_call:
            yield replace(spot, fields={}), spot.fields["_solver"] == "fold"


def agreement(labelled: tuple[Replay, bool]) -> tuple[bool, bool]:
    """Whether the Hint agrees with the solver, and whether never folding does."""
    spot, solver_folds = labelled
    hand = spot.hand
    assert hand is not None
    assert hand.actor is not None
    advice = hint(SeatView(hand, hand.actor, spot.holes[hand.actor]), [Read()] * len(hand.seats))
    return (advice.action.kind is Kind.FOLD) == solver_folds, not solver_folds


def random_action(hand: Hand, rng: Random) -> Action:
    """Each legal kind is as likely as the others, and so is each legal amount."""
    legal = legal_actions(hand)
    actions = [legal.check_or_call, *[FOLD] * bool(legal.to_call)]
    if legal.wager:
        actions.append(legal.nearest_wager(rng.randint(legal.least, legal.most)))
    return rng.choice(actions)


def grades(recorded: Recorded) -> list[tuple[Grade, Grade]]:
    """For each decision, the grade of what was played and of a random action."""
    result, reads = recorded
    assert result.hand is not None
    rng = Random(str(result.holes))
    return [
        (judge(view, reads, action).grade, judge(view, reads, random_action(view.hand, rng)).grade)
        for seat, cards in enumerate(result.holes)
        for _, view, action in choices(SeatView(result.hand, seat, cards))
    ]


def main(spots: Path, experts: Path, hands: int | None = None) -> None:
    with every_core() as in_order:
        agreed = list(in_order(agreement, facing_a_bet(spots)))
        ours, never = (sum(column) / len(agreed) for column in zip(*agreed, strict=True))
        print(f"Solver, {len(agreed):,} spots: the Hint agrees on {ours:.1%}, never folding on {never:.1%}")

        fresh = islice(with_reads(read_hands([experts], "Reviewing")), TUNED_ON, hands and TUNED_ON + hands)
        graded = [pair for hand in in_order(grades, fresh) for pair in hand]
    for who, column in zip(("Experts", "Random"), zip(*graded, strict=True), strict=True):
        tally = Counter(column)
        shares = ", ".join(f"{grade} {tally[grade] / len(graded):.1%}" for grade in Grade)
        print(f"{who}, {len(graded):,} decisions: {shares}")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), *map(int, sys.argv[3:]))
