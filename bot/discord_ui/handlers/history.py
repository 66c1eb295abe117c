"""`/holdem history`: a past hand in words, and the game as a file that poker tools read."""

from dataclasses import replace

from bot.discord_ui.buttons import Verb
from bot.discord_ui.posts import Attachment
from bot.discord_ui.request import Request
from bot.discord_ui.router import heavy, on
from bot.discord_ui.screens.history import retelling
from bot.storage.records import Table
from engine.history.export import to_phh

EXPORTED_HANDS = 2000  # Far inside Discord's upload limit, even with ten seats.


@heavy
async def history(request: Request, number: int | None) -> None:
    table, asker = await request.table(begun=True), request.asker
    last = table.game.hands_played
    record = await request.finished_hand(table, number or last)
    first = max(1, last - EXPORTED_HANDS + 1)
    hands = [
        _exported(past, asker.id) async for past in request.app.tables.games.hands(table.id, first, last)
    ]
    file = Attachment(f"holdem-game-{table.id}-hands-{first}-{last}.phhs", "\n".join(hands).encode())
    await request.reply(replace(retelling(record.public, record.view_for(asker.id), last), file=file))


@on(Verb.HISTORY)
async def turn_to_hand(request: Request) -> None:
    table = await request.table()
    record = await request.finished_hand(table, request.press.number)
    post = retelling(record.public, record.view_for(request.asker.id), table.game.hands_played)
    await request.update(replace(post, keeps_attachments=True))


def _exported(record: Table, asker_id: int) -> str:
    game, own = record.game, record.view_for(asker_id)
    assert game.hand is not None
    return to_phh(
        game.hand,
        number=game.hands_played,
        names=[player.name for player in game.players],
        mode=game.settings.mode,
        known={own.seat: own.cards} if own else {},
    )
