"""Implements `holdem hint` and `holdem review`."""

from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hand_files import read_hands
from bot.cli.replay import FILES, OWNER

_STRANGERS = typer.Option(
    "--strangers",
    help="Take each hand alone. By default, a file's earlier hands give reads on named players.",
)
_PLAYER = typer.Option(
    metavar="NAME", help="Grade only this player. By default the leaks are the file's owner's."
)
_VERDICTS = typer.Option("--verdicts", help="Print every verdict, even when there are many hands.")


def hint(
    files: Annotated[list[Path], FILES],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each hand.")] = False,
    strangers: Annotated[bool, _STRANGERS] = False,
    player: Annotated[str, OWNER] = "",
) -> None:
    """Advise the player to act in each unfinished hand."""
    from bot.cli.coached_hands import print_hints

    raise typer.Exit(0 if print_hints(files, player, as_json=as_json, strangers=strangers) else 1)


def review(
    files: Annotated[list[Path], FILES],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each decision.")] = False,
    strangers: Annotated[bool, _STRANGERS] = False,
    player: Annotated[str, _PLAYER] = "",
    verdicts: Annotated[bool, _VERDICTS] = False,
) -> None:
    """Grade the decisions in one hand, or find a player's leaks in many."""
    from bot.cli.coached_hands import print_verdicts, with_reads
    from bot.cli.cores import every_core
    from bot.cli.leaks import print_leaks

    with every_core() as in_order, closing(read_hands(files, "Reviewing", player)) as results:
        first = list(islice(results, 2))
        recorded = with_reads(chain(first, results), strangers=strangers)
        if as_json or verdicts or len(first) < 2:
            graded = print_verdicts(recorded, in_order, player, as_json=as_json)
        else:
            graded = print_leaks(recorded, in_order, player)
    raise typer.Exit(0 if graded else 1)
