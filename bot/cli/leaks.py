"""Prints the leak report, which is what `holdem review` makes of many hands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.cli.coached_hands import (
    NOTHING_TO_GRADE,
    Recorded,
    accuracy_words,
    no_such_player,
    obstacle,
    seats_of,
    showing,
)
from bot.cli.cores import InOrder
from bot.cli.hand_files import echo
from bot.common.console import say
from bot.common.words.counts import count_decisions, count_hands
from bot.table.words.advice import leaks as words
from bot.table.words.advice.facts import Voice, action_words
from bot.table.words.advice.verdicts import moment
from engine.history.amounts import Unit
from engine.history.replay import Replay, Status
from engine.leaks.findings import Example, Findings, findings_in
from engine.leaks.frequencies import Frequency, Play
from engine.leaks.report import Frequencies, Report, report_on
from engine.leaks.series import is_cut_short
from engine.rules.views import SeatView

_WORST_SHOWN = 3
_NAMES, _COLUMN = 13, 14  # Widths in the table.
_NOT_THEIRS = "without their cards"
_UNKNOWN_CARDS = "in which their cards are not known"


class Place(NamedTuple):
    """Says where a hand can be found, and how its amounts are written."""

    label: str
    unit: Unit


class Player(NamedTuple):
    site: str
    name: str  # Empty for the owner of hands that name nobody.


class _Graded(NamedTuple):
    findings: dict[Player, Findings[Place]]
    owner: Player | None


@dataclass(slots=True)
class _Tally:
    findings: defaultdict[Player, Findings[Place]] = field(default_factory=lambda: defaultdict(Findings))
    owners: Counter[Player] = field(default_factory=Counter)  # With the hands that say so.
    hands: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # By the reason.
    failed: bool = False


def print_leaks(recorded: Iterable[Recorded], in_order: InOrder, player: str) -> bool:
    """Prints the report on `player`, or else on the hands' owner.

    Returns False if a hand could not be read, or there was nothing to grade.
    """
    tally = _Tally()
    for graded in in_order(_grade, ((each, player) for each in _gradable(recorded, player, tally))):
        tally.hands += 1
        tally.owners.update([graded.owner] if graded.owner else [])
        for whose, findings in graded.findings.items():
            tally.findings[whose] += findings
    played = {whose: findings for whose, findings in tally.findings.items() if findings.score.decisions}
    if not played:
        say(no_such_player(player) if player else NOTHING_TO_GRADE)
    elif subject := list(played) if player else _owners(tally):
        name = " and ".join(dict.fromkeys(each.name for each in subject)) or "The owner"
        report = report_on(sum((tally.findings[each] for each in subject), Findings()))
        tally.left_out[_NOT_THEIRS] += tally.hands - report.hands
        for line in _lines(name, report):
            echo(line)
    else:
        for whose, findings in played.items():
            name = f"{whose.name}, at {whose.site}" if whose.site else whose.name
            echo(_heading(name or "The owner", report_on(findings)))
        echo("These hands have no single owner. For one player's leaks, add --player NAME.")
    for reason, count in (+tally.left_out).items():
        echo(f"Left out: {count_hands(count)} {reason}.")
    if played and tally.left_out[_UNKNOWN_CARDS]:
        echo("Hands that are shown are seldom folds, so this is no fair sample of their play.")
    if played:
        echo("For the verdict on every decision, add --verdicts.")
    return bool(played) and not tally.failed


def _gradable(recorded: Iterable[Recorded], player: str, tally: _Tally) -> Iterator[Recorded]:
    """Yields the hands to grade. It prints each fault, and counts whatever else is left out."""
    for each in recorded:
        result = each.result
        if result.status is Status.SKIPPED:
            tally.left_out["of another game, or cancelled"] += 1
        elif fault := obstacle(result):
            echo(f"{result.label}: {fault}")
            tally.left_out["with a fault"] += 1
            tally.failed = True
        elif each.repeated:
            tally.left_out["given twice"] += 1
        elif is_cut_short(result):
            tally.left_out["cut short"] += 1
        elif seats_of(result, player):
            yield each
        elif not player:
            tally.left_out[_NOT_THEIRS] += 1
        elif player.casefold() in map(str.casefold, result.names):
            tally.left_out[_UNKNOWN_CARDS] += 1


def _grade(job: tuple[Recorded, str]) -> _Graded:
    """Grades the player, or else the owner, or else everyone whose cards are known."""
    (result, reads, _), player = job
    assert result.hand
    owner = None if player else result.origin.owner
    seats = [owner] if owner is not None and result.holes[owner] else seats_of(result, player)
    place = Place(result.label, result.unit)
    findings = {
        _player(result, seat, owner): findings_in(
            SeatView(result.hand, seat, result.holes[seat]), reads, place
        )
        for seat in seats
    }
    return _Graded(findings, None if owner is None else _player(result, owner, owner))


def _player(result: Replay, seat: int, owner: int | None) -> Player:
    name = result.names[seat]
    return Player(result.origin.site, "" if seat == owner and name == f"p{seat + 1}" else name)


def _owners(tally: _Tally) -> list[Player]:
    """Returns the names of the one person whose hands these are: one name at each site, in most hands."""
    owners = list(tally.owners)
    one_person = len({each.site for each in owners}) == len(owners)
    return owners if one_person and 2 * tally.owners.total() > tally.hands else []


def _heading(name: str, report: Report[Place]) -> str:
    decisions, hands = count_decisions(report.score.decisions), count_hands(report.hands)
    return f"{name}: {accuracy_words(report.score)} over {decisions}, in {hands}"


def _lines(name: str, report: Report[Place]) -> Iterator[str]:
    yield from (_heading(name, report), words.summary(report), "")
    for place, leak in enumerate(report.leaks, 1):
        correction = words.LEAKS[leak.kind]
        yield f"{place}. {correction.habit}"
        yield f"   {words.cost_words(leak)} {words.sureness_words(leak)}"
        yield f"   {correction.advice}"
        for example in leak.worst[:_WORST_SHOWN]:
            yield from _example(example)
        yield ""
    if report.frequencies:
        yield from (*_table(report.frequencies), *words.gaps(report), "")
    yield words.HOW_COUNTED


def _example(example: Example[Place]) -> Iterator[str]:
    view, verdict, voice = example.view, example.verdict, Voice((), example.source.unit.write)
    played, better = (action_words(view, each, voice) for each in (verdict.played, verdict.hint.action))
    cost = f"Cost in big blinds: {words.big_blinds(example.cost)}."
    yield f"   - {example.source.label}"
    yield f"     {moment(view)}, with {showing(view)}: {played}. Better: {better}. {cost}"


def _table(frequencies: Frequencies) -> Iterator[str]:
    def row(name: str, cells: Iterable[str]) -> str:
        return (name.ljust(_NAMES) + "".join(cell.ljust(_COLUMN) for cell in cells)).rstrip()

    yield "How often, with sound play in brackets. A * marks a gap that is more than chance."
    yield row("", map(words.play_name, Play))
    for position, plays in frequencies.items():
        yield row(words.position_name(position), (_cell(plays.get(play)) for play in Play))


def _cell(frequency: Frequency | None) -> str:
    if frequency is None:
        return "-"
    own, sound = words.shares(frequency)
    return f"{own} ({sound}){'*' * frequency.stands_out}"
