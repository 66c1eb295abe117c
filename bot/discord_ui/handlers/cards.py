"""A player's own cards: seeing them, giving them up early, and showing them."""

from bot.discord_ui.buttons import Verb
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.tables import moves


@on(Verb.CARDS)
async def my_cards(request: Request) -> None:
    await request.app.hole_cards.show_afresh(await request.table(), request.asker.id)


@on(Verb.CHECK_FOLD, Verb.UNDO_CHECK_FOLD)
async def check_fold(request: Request) -> None:
    user_id, press = request.asker.id, request.press
    wanted = press.verb is Verb.CHECK_FOLD
    await request.apply(lambda table: moves.set_check_fold(table, user_id, press.number, wanted=wanted))
    await request.app.hole_cards.reword(press.game_id, press.number, user_id, request.update)


@on(Verb.SHOW)
async def show_cards(request: Request) -> None:
    table, number = await request.table(), request.press.number
    record = moves.show_cards(await request.finished_hand(table, number), request.asker.id)
    await request.app.tables.games.amend_hand(record)
    result = await request.app.painter.page(record.public, number)
    assert result is not None
    await request.interaction.edit_original_response(**result.to_edit())
