"""Advice, in private."""

from bot.discord_ui.buttons import Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.tables import moves
from engine.strategy.hint import hint


@on(Verb.HINT)
async def give_hint(request: Request) -> None:
    table, asker = await request.table(), request.asker
    view = moves.check_turn(table, asker.id, table.game.turn)
    advice = await request.app.adviser.run(hint, view, table.seat_reads)
    action = f"{advice.action.kind.capitalize()} {advice.action.to or ''}".strip()
    body = f"**{action}**\nChance of winning: about {advice.chance:.0%}. You need {advice.price:.0%}."
    post = Post(title="Hint", body=body)
    await request.reply(post)
    await request.app.dms.send(asker.id, post)
