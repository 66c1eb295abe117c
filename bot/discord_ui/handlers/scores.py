"""`/scores` and the Scores button."""

from bot.discord_ui.buttons import Verb
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.discord_ui.screens.scores import scores_page


@on(Verb.SCORES, Verb.SCORES_PAGE)
async def scores(request: Request) -> None:
    table = await request.table(begun=True)
    stacks = await request.app.tables.games.stacks(table.id)
    await request.update(scores_page(table.public, stacks, request.press.number))
