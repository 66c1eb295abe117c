"""`/holdem history`, and the buttons that step from hand to hand."""

from dataclasses import replace

from discord.app_commands import describe

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.delivery.posts import Attachment, Post
from bot.discord_ui.features.history.screens import retelling
from bot.discord_ui.gateway.limits import HEAVY_AT_ONCE, ConcurrencyLimit
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import EARLIER_GAME, Number, button, command
from bot.domain.errors import Denied
from bot.domain.session import HandRecord
from bot.services.background import Worker
from bot.storage.games import Games
from bot.words.language import N_, _
from engine.history.export import to_phh

EXPORTED_HANDS = 2000  # Far inside Discord's upload limit, even with ten seats.


class HistoryHandlers:
    def __init__(self, games: Games) -> None:
        self._games, self._thread = games, Worker("exports")
        self._exports = ConcurrencyLimit(1, HEAVY_AT_ONCE)  # Apart from other work, so that no Hint waits.

    @command("holdem history", N_("Retell a past hand, and get the game as a hand history file"))
    @describe(hand=N_("The hand's number (the last one finished)"), game=EARLIER_GAME)
    async def history(self, request: Request, hand: Number | None = None, game: Number | None = None) -> None:
        session = await request.session(game, begun=True)
        last = session.game.hands_played
        record = await request.finished_hand(session, hand or last)
        told = await request.update(retelling(record, request.asker.id, last))
        try:
            with self._exports.slot(request.asker.id):
                file = Post(file=await self._export(session.id, last, request.asker.id), keeps_words=True)
        except Denied:
            file = Post(_("I am still writing another file. Ask again for this one soon."), keeps_words=True)
        await request.update(file, told)  # The reader may have turned to another hand meanwhile.

    @button(Verb.HISTORY)
    async def turn_to_hand(self, request: Request) -> None:
        session = await request.session()
        record = await request.finished_hand(session, request.press.number)
        post = retelling(record, request.asker.id, session.game.hands_played)
        await request.update(replace(post, keeps_attachments=True))

    async def _export(self, game_id: int, last: int, reader: int) -> Attachment:
        first = max(1, last - EXPORTED_HANDS + 1)
        played = self._games.hands(game_id, first, last)
        hands = [await self._thread.run(_exported, record, reader) async for record in played]
        return Attachment(f"holdem-game-{game_id}-hands-{first}-{last}.phhs", "\n".join(hands).encode())


def _exported(record: HandRecord, reader: int) -> str:
    own = record.session.view_for(reader)
    return to_phh(
        record.played.hand,
        number=record.played.number,
        names=[player.name for player in record.played.players],
        mode=record.session.game.settings.mode,
        known={own.seat: own.cards} if own else {},
    )
