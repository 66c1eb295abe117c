"""Implements `holdem simulate`."""

from typing import Annotated

import typer

from bot.common.console import fail

_SEATS = typer.Option(
    help="2 to 10 players, by commas: computer players (mabel, otto@hard, june@easy…), scripts (hint, "
    "caller, waiter, tight, all-in, raiser, half-pot), or a Player of your own as module:name."
)


def simulate(
    seats: Annotated[str, _SEATS] = "hint,mabel,otto,june",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play classic games to the last chip, and print how often each seat wins."""
    from bot.cli import simulator

    names = [name.strip() for name in seats.split(",")]
    try:
        outcomes = simulator.play(names, games, seed)
    except simulator.BadSeat as error:
        fail(str(error), 2)
    (simulator.print_json if as_json else simulator.print_table)(names, outcomes)
