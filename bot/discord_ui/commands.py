"""The slash commands: their names, options and descriptions. The work is done in `handlers`."""

from functools import partial

from discord import Interaction, app_commands

from bot.discord_ui.app import App
from bot.discord_ui.handlers import hosting, lobby, scores
from bot.discord_ui.request import Request
from bot.discord_ui.router import Handler, serve


def add_commands(tree: app_commands.CommandTree, app: App) -> None:
    holdem = app_commands.Group(name="holdem", description="Play Texas Hold'em, with play chips")

    async def run(interaction: Interaction, handler: Handler) -> None:
        await serve(Request(app, interaction), handler)

    @holdem.command(description="Open a table in this channel")
    async def start(interaction: Interaction) -> None:
        await run(interaction, partial(lobby.start))

    @holdem.command(description="End this channel's game (host or Manage Messages)")
    async def stop(interaction: Interaction) -> None:
        await run(interaction, hosting.ask_to_stop)

    @tree.command(name="scores", description="Everyone's chips after each hand")
    async def show_scores(interaction: Interaction) -> None:
        await run(interaction, scores.scores)

    tree.add_command(holdem)
