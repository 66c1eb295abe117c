"""Is the coach right? Agreement with a solver, and how often it faults strong and random play.

python -m benchmarks.advice PREFLOP_SPOTS.phhs POSTFLOP_SPOTS.phhs EXPERT_HANDS.phhs [HOW_MANY_HANDS]
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import math
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

from bot.cli.coached_hands import Recorded, with_reads
from bot.cli.cores import every_core
from bot.cli.hand_files import read_hands
from engine.coach.hint import hint, study
from engine.coach.review import Grade, choices, verdict_on
from engine.rules.betting import legal_actions
from engine.rules.state import FOLD, Action, Hand, Kind
from engine.rules.views import SeatView
from engine.strategy.reads import Read

TUNED_ON = 1200  # The margins of a verdict were set on this many hands, from the top of the experts' file.


def solved(path: Path) -> Iterator[tuple[SeatView, Kind]]:
    for spot in read_hands([path], "Advising"):
        if spot.hand and spot.hand.actor is not None:
            view = SeatView(spot.hand, spot.hand.actor, spot.holes[spot.hand.actor])
            yield view, Kind(spot.fields["_solver"])


def compared(labelled: tuple[SeatView, Kind]) -> tuple[Kind, Kind, bool]:
    """The Hint's choice, the solver's, and whether there is a bet to call."""
    view, solvers = labelled
    advice = hint(view, [Read()] * len(view.hand.seats))
    return advice.action.kind, solvers, advice.price > 0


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
    rng, graded = Random(str(result.holes)), []
    for seat, cards in enumerate(result.holes):
        for _, view, action in choices(SeatView(result.hand, seat, cards)):
            studied, chosen_at_random = study(view, reads), random_action(view.hand, rng)
            graded.append((verdict_on(studied, action).grade, verdict_on(studied, chosen_at_random).grade))
    return graded


def rate(hits: Sequence[bool]) -> str:
    """With one standard error."""
    share = fmean(hits)
    return f"{share:.1%} ± {100 * math.sqrt(share * (1 - share) / len(hits)):.1f}"


def main(preflop: Path, postflop: Path, experts: Path, hands: int | None = None) -> None:
    with every_core() as in_order:
        priced = []
        for when, path in ("before", preflop), ("after", postflop):
            pairs = list(in_order(compared, solved(path)))
            same = rate([ours is theirs for ours, theirs, _ in pairs])
            print(f"Solver, {len(pairs):,} spots {when} the flop: the Hint picks its action in {same}")
            priced += [(ours is Kind.FOLD) == (theirs is Kind.FOLD) for ours, theirs, bet in pairs if bet]
        print(f"Solver, {len(priced):,} spots with a bet to call: they agree on folding in {rate(priced)}")

        fresh = islice(with_reads(read_hands([experts], "Reviewing")), TUNED_ON, hands and TUNED_ON + hands)
        graded = [pair for hand in in_order(grades, fresh) for pair in hand]
    for who, column in zip(("Experts", "Random"), zip(*graded, strict=True), strict=True):
        shares = ", ".join(f"{grade} {rate([each is grade for each in column])}" for grade in Grade)
        print(f"{who}, {len(graded):,} decisions: {shares}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), *map(int, sys.argv[4:]))
