"""`/holdem history`, and the buttons that step from hand to hand."""

from dataclasses import replace

from discord.app_commands import describe

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.delivery.posts import Attachment
from bot.discord_ui.features.history.screens import retelling
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import EARLIER_GAME, Number, button, command
from bot.domain.session import HandRecord
from bot.storage.games import Games
from bot.words.language import N_
from engine.history.export import to_phh

EXPORTED_HANDS = 2000  # Far inside Discord's upload limit, even with ten seats.


class HistoryHandlers:
    def __init__(self, games: Games) -> None:
        self._games = games

    @command("holdem history", N_("Retell a past hand, and get the game as a hand history file"))
    @describe(hand=N_("The hand's number (the last one finished)"), game=EARLIER_GAME)
    async def history(self, request: Request, hand: Number | None = None, game: Number | None = None) -> None:
        with request.heavy_work():
            session, reader = await request.session(game, begun=True), request.asker.id
            last = session.game.hands_played
            record = await request.finished_hand(session, hand or last)
            first = max(1, last - EXPORTED_HANDS + 1)
            hands = [_exported(past, reader) async for past in self._games.hands(session.id, first, last)]
            file = Attachment(
                f"holdem-game-{session.id}-hands-{first}-{last}.phhs", "\n".join(hands).encode()
            )
            await request.reply(replace(retelling(record, reader, last), file=file))

    @button(Verb.HISTORY)
    async def turn_to_hand(self, request: Request) -> None:
        session = await request.session()
        record = await request.finished_hand(session, request.press.number)
        post = retelling(record, request.asker.id, session.game.hands_played)
        await request.update(replace(post, keeps_attachments=True))


def _exported(record: HandRecord, reader: int) -> str:
    own = record.session.view_for(reader)
    return to_phh(
        record.played.hand,
        number=record.played.number,
        names=[player.name for player in record.played.players],
        mode=record.session.game.settings.mode,
        known={own.seat: own.cards} if own else {},
    )
