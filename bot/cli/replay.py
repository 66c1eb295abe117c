"""Implements `holdem replay`."""

import json
from collections import Counter
from collections.abc import Callable
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hand_files import SIZE_LIMIT, echo, read_hands, shell_cards
from bot.cli.replay_words import outcome, story, summary
from bot.common.text_files import MEGABYTE
from bot.table.words.hand_faults import cause
from engine.history.replay import FAULTS, Replay, Status

FILES = typer.Argument(
    help="Files, folders or zips of PHH, PokerStars, GGPoker, Winamax or Poker Now hands. "
    f"A file may hold {SIZE_LIMIT // MEGABYTE} MB.",
    readable=False,  # One bad path must not stop the others.
)

OWNER = typer.Option(
    "--player", metavar="NAME", help="Whose Poker Now log it is, if its shown cards do not say."
)


def replay(
    files: Annotated[list[Path], FILES],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each hand.")] = False,
    tell: Annotated[bool, typer.Option("--tell", help="Tell every hand, even when there are many.")] = False,
) -> None:
    """Check hand histories against the rules. Tells one hand, or sums up many."""
    results = read_hands(files)
    first = list(islice(results, 2))
    many = len(first) > 1
    report: Callable[[Replay], None] = _print_story if tell or not many else _print_fault
    if as_json:
        report = _print_json

    counts: Counter[Status] = Counter()
    raked = 0
    try:
        for result in chain(first, results):
            if counts and report is _print_story:
                echo()
            counts[result.status] += 1
            raked += bool(result.rake)
            report(result)
    finally:
        results.close()  # Or an interrupted progress bar would leave the cursor hidden.
    if many and not as_json:
        echo(summary(counts, raked))
    if counts.keys() & FAULTS:
        raise typer.Exit(1)


def _print_story(result: Replay) -> None:
    for line in story(result, shell_cards):
        echo(line)


def _print_fault(result: Replay) -> None:
    if result.status in FAULTS:
        echo(f"{result.label}: {outcome(result)}")


def _print_json(result: Replay) -> None:
    plain = {"hand": result.label, "status": result.status, "action": result.action, "error": cause(result)}
    plain["line"] = result.line
    line = json.dumps({key: value for key, value in plain.items() if value})
    if result.stacks:
        # The json module could write a decimal only by way of a float.
        amounts = ("null" if chips is None else f"{result.unit.amount(chips):f}" for chips in result.stacks)
        line = f'{line[:-1]}, "stacks": [{", ".join(amounts)}]}}'
    if result.rake:
        line = f'{line[:-1]}, "rake": {result.unit.amount(sum(result.rake)):f}}}'
    echo(line)
