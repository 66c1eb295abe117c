"""Opening a table, finding it, and getting it ready to deal."""

from typing import Any

from bot.discord_ui.buttons import Verb
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.refusals import Told
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.discord_ui.screens.lobby import BY_DM
from bot.discord_ui.table_options import settings_from
from bot.tables import moves
from bot.tables.errors import Denied
from engine.rules.game import require_open
from engine.rules.settings import Settings


async def start(request: Request, options: dict[str, Any], from_last: bool) -> None:
    try:
        base = (await request.table()).game.settings if from_last else Settings()
    except Denied:
        raise Told("This channel has had no game yet. Start one without `last_settings`.") from None
    await _open(request, settings_from(base, options))


@on(Verb.AGAIN)
async def play_again(request: Request) -> None:
    await _open(request, (await request.table()).game.settings)


async def _open(request: Request, settings: Settings) -> None:
    require_permissions(request.interaction)
    app = request.app
    with app.limits.openings.turn(request.asker.id, app.tables.now()):
        await app.tables.create(request.guild_id, request.channel_id, request.asker, settings)
    await request.reply(f"Your table is open. Press **Deal** when everyone has joined. {BY_DM}")


@on(Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTER)
async def change_computers(request: Request) -> None:
    by = 1 if request.press.verb is Verb.ADD_COMPUTER else -1
    await request.apply(lambda table: moves.change_computers(table, request.asker, by))


async def bring_down(request: Request) -> None:
    table = await request.table()
    require_open(table.game)
    with request.app.limits.reposts.turn(request.asker.id, request.app.tables.now()):
        request.app.publisher.repost(table.id)
    await request.reply("The table is moving to the bottom of the channel.")


@on(Verb.DEAL)
async def deal(request: Request) -> None:
    await request.apply(lambda table: moves.begin(table, request.asker, request.app.tables.rng))
