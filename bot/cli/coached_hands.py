"""Runs the coach over hand files, and prints what it says."""

import json
from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bot.cli.cores import InOrder, every_core
from bot.cli.hand_files import echo, read_hands, shell_cards
from bot.cli.replay_words import outcome
from bot.common.console import say
from bot.common.words.counts import count_decisions
from bot.table.words.advice.facts import Voice, action_words, facts
from bot.table.words.advice.hints import ESTIMATE, reason
from bot.table.words.advice.made_hands import makeup_words
from bot.table.words.advice.verdicts import grade_words, moment, why
from bot.table.words.hand_faults import waiting_for
from engine.coach.accuracy import Score, accuracy, score_of
from engine.coach.hint import hint
from engine.coach.review import Grade, choices, judge
from engine.history.replay import Replay, Status
from engine.leaks.series import listed, read_and_learn
from engine.rules.hand import steps_taken
from engine.rules.state import WAGERS, Action
from engine.rules.views import SeatView
from engine.strategy.reads import Read

# Each decision is judged in the light of all before it, so the work grows with the square of their number.
MOST_DECISIONS = 200

NOTHING_TO_GRADE = "There is nothing to grade: no seat whose cards are known made a decision."

_BROKEN = (Status.ILLEGAL, Status.UNREADABLE)


class Recorded(NamedTuple):
    result: Replay
    reads: list[Read]
    repeated: bool


@dataclass(slots=True)
class _Report:
    """Holds what there is to say of one hand, both ways."""

    lines: list[str] = field(default_factory=list)
    objects: list[dict[str, Any]] = field(default_factory=list)
    failed: bool = False
    scores: dict[str, Score] = field(default_factory=dict)  # By player.

    def print(self, *, as_json: bool) -> None:
        for line in map(json.dumps, self.objects) if as_json else self.lines:
            echo(line)


def with_reads(results: Iterable[Replay], *, strangers: bool = False) -> Iterator[Recorded]:
    """Yields each hand with what earlier ones showed of its players, as a table would know them."""
    known: dict[int, Read] = {}
    for result, players, repeated in listed(results):
        reads = []
        if result.hand and not obstacle(result):
            learning = ChainMap({}, known) if repeated else known  # A hand is learned from once.
            reads = read_and_learn(learning, () if strangers else players, result.hand)
        yield Recorded(replace(result, fields={}), reads, repeated)


def print_hints(files: Sequence[Path], owner: str, *, as_json: bool, strangers: bool) -> bool:
    """Prints a hint for each hand.

    Returns False if one could not be read or advised on, or none was unfinished.
    """
    failed = advised = False
    with every_core() as in_order, closing(read_hands(files, "Advising", owner)) as results:
        for report in in_order(_advise, with_reads(results, strangers=strangers)):
            report.print(as_json=as_json)
            failed, advised = failed or report.failed, advised or bool(report.lines)
    if not advised:
        say("Every hand is over, so there is nobody to advise. To grade them, run: holdem review")
    elif not as_json:
        echo(ESTIMATE)
    return advised and not failed


def print_verdicts(recorded: Iterable[Recorded], in_order: InOrder, player: str, *, as_json: bool) -> bool:
    """Prints a review of each hand. Returns False if one could not be read, or there was nothing to grade."""
    failed = False
    grades: defaultdict[str, Counter[Grade]] = defaultdict(Counter)
    scores: defaultdict[str, Score] = defaultdict(Score)
    for report in in_order(partial(_review, player), recorded):
        report.print(as_json=as_json)
        failed |= report.failed
        for graded in report.objects if report.scores else ():
            grades[graded["player"]][graded["verdict"]] += 1
        for name, score in report.scores.items():
            scores[name] = scores[name].plus(score)
    if not grades and not failed:
        say(no_such_player(player) if player else NOTHING_TO_GRADE)
    for name, tally in grades.items() if not as_json else ():
        each = ", ".join(f"{grade} {tally[grade]:,}" for grade in Grade)
        echo(f"{name}: {accuracy_words(scores[name])} over {count_decisions(tally.total())} ({each})")
    return bool(grades) and not failed


def accuracy_words(score: Score) -> str:
    share = accuracy(score)
    return "only obvious folds" if share is None else f"accuracy {share:.0%}"


def no_such_player(player: str) -> str:
    return f"There is nothing to grade: nobody called {player!r} made a decision with cards that are known."


def seats_of(result: Replay, player: str) -> list[int]:
    """Returns the seats whose cards are known: only the player's, if one is named.

    Capitals matter only where two names differ by nothing else.
    """
    names = [name if player in result.names else name.casefold() for name in result.names]
    wanted = player if player in result.names else player.casefold()
    return [seat for seat, cards in enumerate(result.holes) if cards and wanted in ("", names[seat])]


def obstacle(result: Replay) -> str:
    """Returns why the coach cannot work on this hand, or an empty string."""
    # A line is given for a site's hand, which is not graded unless it reaches what the site paid.
    if result.hand is None or result.status in _BROKEN or result.line:
        return outcome(result)
    if steps_taken(result.hand) > MOST_DECISIONS:
        return f"the coach takes hands of at most {MOST_DECISIONS} decisions"
    return ""


def _refusal(result: Replay, error: str, *, failed: bool = True) -> _Report:
    failed = failed and result.status is not Status.SKIPPED
    lines = [f"{result.label}: {error}", ""] if failed else []
    return _Report(lines, [{"hand": result.label, "status": result.status, "error": error}], failed)


def _advise(recorded: Recorded) -> _Report:
    result, reads, _ = recorded
    hand = result.hand
    if hand is None or obstacle(result):
        return _refusal(result, obstacle(result))
    if hand.actor is None:
        return _refusal(result, f"nobody is to act: {waiting_for(hand)}", failed=not hand.over)
    name, cards = result.names[hand.actor], result.holes[hand.actor]
    if not cards:
        return _refusal(result, f"{name} is to act, but their cards are not known")
    view, voice = SeatView(hand, hand.actor, cards), Voice(result.names, result.unit.write)
    advice = hint(view, reads)
    lines = [
        f"{result.label}: {name} to act with {showing(view)}",
        *(f"  {line}" for line in facts(view, advice, voice)),
        *([f"  {makeup_words(advice.makeup, result.names[advice.makeup.seat])}"] if advice.makeup else []),
        f"  {action_words(view, advice.action, voice)}. {reason(view, advice, voice)}",
        "",
    ]
    figures = {"chance": advice.chance, "price": advice.price, "reason": reason(view, advice, voice)}
    return _Report(lines, [{**_seat(result, view), **_action(result, advice.action), **figures}])


def _review(player: str, recorded: Recorded) -> _Report:
    result, reads, _ = recorded
    if result.hand is None or obstacle(result):
        return _refusal(result, obstacle(result))
    views = [SeatView(result.hand, seat, result.holes[seat]) for seat in seats_of(result, player)]
    made = sorted((choice for view in views for choice in choices(view)), key=lambda choice: choice[0])
    report, voice = _Report(), Voice(result.names, result.unit.write)
    for _, view, action in made:
        verdict = judge(view, reads, action)
        played, name = action_words(view, action, voice), result.names[view.seat]
        score = score_of([verdict], view.hand.setup.stakes.early_bet)
        report.scores[name] = report.scores.get(name, Score()).plus(score)
        report.lines += [
            f"  {moment(view)}, {name} with {showing(view)}: {played}",
            f"    {grade_words(verdict, voice)} {why(view, verdict, voice)}",
        ]
        grading = {
            "verdict": verdict.grade,
            "cost": round(verdict.cost / 10**result.unit.places, 2 + result.unit.places),
            "cost_error": round(verdict.error / 10**result.unit.places, 2 + result.unit.places),
            "close": verdict.close,
            "better": verdict.better and _action(result, verdict.better),
            "reason": why(view, verdict, voice),
        }
        street = {"street": view.hand.street.name.lower()}
        report.objects.append({**_seat(result, view), **street, **_action(result, action), **grading})
    report.lines = [result.label, *report.lines, ""] if made else []
    return report


def showing(view: SeatView) -> str:
    return shell_cards(view.cards) + (f" on {shell_cards(view.hand.board)}" if view.hand.board else "")


def _seat(result: Replay, view: SeatView) -> dict[str, Any]:
    return {"hand": result.label, "seat": view.seat + 1, "player": result.names[view.seat]}


def _action(result: Replay, action: Action) -> dict[str, Any]:
    to = float(result.unit.amount(action.to)) if result.unit.places else action.to
    return {"action": action.kind, "to": to if action.kind in WAGERS else None}
