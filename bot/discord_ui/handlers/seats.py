"""Taking a seat, giving it up, sitting out and rebuying."""

from bot.discord_ui.buttons import Verb
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.discord_ui.screens.lobby import BY_DM
from bot.tables import moves


@on(Verb.JOIN)
async def join(request: Request) -> None:
    table = await request.apply(lambda table: moves.join(table, request.asker, request.app.tables.rng))
    person = table.game.find(request.asker.id)
    when = " from your next big blind" if person and person.owes_blind else " from the next hand"
    await request.reply(f"You have a seat{when if table.game.begun else ''}. {BY_DM}")


@on(Verb.LEAVE)
async def leave(request: Request) -> None:
    table = await request.apply(lambda table: moves.leave(table, request.asker.id))
    person = table.game.find(request.asker.id)
    if person and person.leaving:
        await request.update("You will leave when this hand ends. Until then your hand checks or folds.")
    else:
        await request.update("You have left the table.")


@on(Verb.SIT_OUT)
async def sit_out(request: Request) -> None:
    await request.apply(lambda table: moves.set_away(table, request.asker.id, away=True))
    await request.reply("You are sitting out, so your turns check or fold. Press **I'm back** to play again.")


@on(Verb.BACK)
async def come_back(request: Request) -> None:
    table = await request.apply(lambda table: moves.set_away(table, request.asker.id, away=False))
    person = table.game.find(request.asker.id)
    waits = " You are dealt in at your next big blind." if person and person.owes_blind else ""
    await request.reply(f"Welcome back.{waits}")


@on(Verb.REBUY)
async def rebuy(request: Request) -> None:
    table = await request.apply(lambda table: moves.rebuy(table, request.asker.id))
    when = "will be topped up to" if table.game.live_hand else "is back to"
    after = " when this hand ends" if table.game.live_hand else ""
    await request.reply(f"Your stack {when} {table.game.settings.chips:,}{after}.")
