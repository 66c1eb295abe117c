"""Lists the subcommands. Each imports what is slow to load only when it runs."""

import typer

from bot.cli import coaching, odds, replay, simulate, verify
from bot.cli.running import serving, upkeep
from bot.cli.running.monitoring import probe

app = typer.Typer(
    help="A Texas Hold'em dealer for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They can print local variables: tokens and cards.
)

for command in (
    serving.run,
    serving.demo,
    replay.replay,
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
