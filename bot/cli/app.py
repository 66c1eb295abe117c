"""Lists the subcommands. Each imports what is slow to load only when it runs."""

from typing import Annotated

import typer

from bot import __version__
from bot.cli import coaching, convert, odds, replay, simulate, verify
from bot.cli.running import probe, serving, upkeep

app = typer.Typer(
    help="A Texas Hold'em dealer for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They can print local variables: tokens and cards.
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"holdem-bot {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    """Declares the options that come before any subcommand."""


for command in (
    serving.run,
    serving.demo,
    replay.replay,
    convert.convert,
    verify.verify,
    simulate.simulate,
    odds.odds,
    coaching.hint,
    coaching.review,
    upkeep.doctor,
    probe.health,
    upkeep.backup,
    upkeep.restore,
    upkeep.copy_db,
):
    app.command()(command)
app.command(hidden=True)(serving.run_or_demo)
