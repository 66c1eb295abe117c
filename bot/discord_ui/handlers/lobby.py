"""Opening a table, and taking or giving up a seat."""

from bot.discord_ui.buttons import Verb
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.tables import moves
from engine.rules.settings import Settings

_BY_DM = "Your cards come by DM, which `/holdem settings` can turn off."


async def start(request: Request) -> None:
    await _open(request, Settings())


@on(Verb.AGAIN)
async def play_again(request: Request) -> None:
    await _open(request, (await request.table()).game.settings)


async def _open(request: Request, settings: Settings) -> None:
    require_permissions(request.interaction)
    await request.app.tables.create(request.guild_id, request.channel_id, request.asker, settings)
    await request.reply(f"Your table is open. Press **Deal** when everyone has joined. {_BY_DM}")


@on(Verb.JOIN)
async def join(request: Request) -> None:
    table = await request.apply(lambda table: moves.join(table, request.asker, request.app.tables.rng))
    person = table.game.find(request.asker.id)
    when = " from your next big blind" if person and person.owes_blind else " from the next hand"
    await request.reply(f"You have a seat{when if table.game.begun else ''}. {_BY_DM}")


@on(Verb.LEAVE)
async def leave(request: Request) -> None:
    table = await request.apply(lambda table: moves.leave(table, request.asker.id))
    person = table.game.find(request.asker.id)
    if person and person.leaving:
        await request.update("You will leave when this hand ends. Until then your hand checks or folds.")
    else:
        await request.update("You have left the table.")


@on(Verb.DEAL)
async def deal(request: Request) -> None:
    await request.apply(lambda table: moves.begin(table, request.asker, request.app.tables.rng))
