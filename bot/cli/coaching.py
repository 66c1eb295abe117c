"""Implements `holdem hint` and `holdem review`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.replay import FILES

_STRANGERS = typer.Option(
    "--strangers",
    help="Take each hand alone. By default, a file's earlier hands give reads on named players.",
)


def hint(
    files: Annotated[list[Path], FILES],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each hand.")] = False,
    strangers: Annotated[bool, _STRANGERS] = False,
) -> None:
    """Advise the player to act in each unfinished PHH hand."""
    from bot.cli.coached_hands import print_hints

    raise typer.Exit(0 if print_hints(files, as_json=as_json, strangers=strangers) else 1)


def review(
    files: Annotated[list[Path], FILES],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each decision.")] = False,
    strangers: Annotated[bool, _STRANGERS] = False,
) -> None:
    """Grade the decisions of each seat whose cards are known in PHH hands."""
    from bot.cli.coached_hands import print_reviews

    raise typer.Exit(0 if print_reviews(files, as_json=as_json, strangers=strangers) else 1)
