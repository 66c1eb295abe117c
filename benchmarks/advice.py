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
from typing import NamedTuple

from bot.cli.coached_hands import Recorded, with_reads
from bot.cli.cores import every_core
from bot.cli.hand_files import read_hands
from engine.coach.hint import study
from engine.coach.review import Grade, choices, verdict_on
from engine.rules.betting import legal_actions
from engine.rules.state import CALL, FOLD, Action, Hand, Kind, Street
from engine.rules.views import SeatView
from engine.strategy.reads import Read

TUNED_ON = 1200  # The margins of a verdict were set on this many hands, from the top of the experts' file.


def solved(path: Path) -> Iterator[tuple[SeatView, Kind]]:
    for spot in read_hands([path], "Advising"):
        if spot.hand and spot.hand.actor is not None:
            view = SeatView(spot.hand, spot.hand.actor, spot.holes[spot.hand.actor])
            yield view, Kind(spot.fields["_solver"])


class Compared(NamedTuple):
    street: Street
    agrees: bool
    # Where the solver folds or calls: whether the coach marks down its play, and the opposite one.
    marked_down: tuple[bool, bool] | None


def compared(labelled: tuple[SeatView, Kind]) -> Compared:
    view, solvers = labelled
    studied, marked_down = study(view, [Read()] * len(view.hand.seats)), None
    if solvers in (Kind.FOLD, Kind.CALL) and studied.hint.price:
        own, opposite = (FOLD, CALL) if solvers is Kind.FOLD else (CALL, FOLD)
        marked_down = bool(verdict_on(studied, own).fault), bool(verdict_on(studied, opposite).fault)
    return Compared(view.hand.street, studied.hint.action.kind is solvers, marked_down)


def report(where: str, spots: Sequence[Compared]) -> None:
    own, opposite = zip(*(spot.marked_down for spot in spots if spot.marked_down), strict=True)
    agrees = rate([spot.agrees for spot in spots])
    print(f"Solver, {len(spots):,} spots {where}: the Hint picks its action in {agrees}")
    print(f"  {len(own):,} folds or calls. Marked down: its play {rate(own)}, the opposite {rate(opposite)}")


def random_action(hand: Hand, rng: Random) -> Action:
    """Each legal kind is as likely as the others, and so is each legal amount."""
    legal = legal_actions(hand)
    actions = [legal.check_or_call, *[FOLD] * bool(legal.to_call)]
    if legal.wager:
        actions.append(legal.nearest_wager(rng.randint(legal.least, legal.most)))
    return rng.choice(actions)


def grades(recorded: Recorded) -> list[tuple[Grade, Grade]]:
    """For each decision, the grade of what was played and of a random action."""
    result, reads, _ = recorded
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
        report("before the flop", list(in_order(compared, solved(preflop))))
        after = list(in_order(compared, solved(postflop)))
        report("after the flop", after)
        report("on the river", [spot for spot in after if spot.street is Street.RIVER])
        report("after the flop, in the half not tuned on", after[1::2])

        fresh = islice(with_reads(read_hands([experts], "Reviewing")), TUNED_ON, hands and TUNED_ON + hands)
        graded = [pair for hand in in_order(grades, fresh) for pair in hand]
    for who, column in zip(("Experts", "Random"), zip(*graded, strict=True), strict=True):
        shares = ", ".join(f"{grade} {rate([each is grade for each in column])}" for grade in Grade)
        print(f"{who}, {len(graded):,} decisions: {shares}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), *map(int, sys.argv[4:]))
