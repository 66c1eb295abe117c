"""What the host, or a moderator, can do to a table."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.tables import moves


async def ask_to_stop(request: Request) -> None:
    table = await request.table()
    moves.require_host(table, request.asker)
    buttons = [
        Button("Stop the game", Press(Verb.STOP, table.id), ButtonStyle.danger),
        Button("Back", Press(Verb.DISMISS)),
    ]
    await request.reply(
        Post("Stop this game? A hand in progress is void, and its bets go back.", rows=[buttons])
    )


@on(Verb.STOP)
async def stop(request: Request) -> None:
    await request.apply(lambda table: moves.stop(table, request.asker))
    await request.update("The game is stopped.")
