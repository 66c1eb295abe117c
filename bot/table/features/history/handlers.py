"""Handles `/holdem history`, the buttons that step from hand to hand, and those that ask for
PokerStars text.
"""

from collections.abc import AsyncIterator
from dataclasses import replace

from discord.app_commands import Choice, choices, describe

from bot.common.errors import Declined, Denied
from bot.common.words.language import N_, _
from bot.discord_io.incoming.limits import HEAVY_AT_ONCE, ConcurrencyLimit
from bot.discord_io.incoming.routes import EARLIER_GAME, Number, button, command
from bot.discord_io.outgoing.posts import Post
from bot.table.features.history.files import HandFiles
from bot.table.features.history.screens import (
    ExportGame,
    ExportOwn,
    History,
    game_as_pokerstars,
    own_hands_as_pokerstars,
    retelling,
    tournament_as_pokerstars,
)
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.rules.session import HandRecord
from bot.table.storage.games import Games
from bot.table.storage.past_hands import PastHands

_BUSY = N_("I am still writing another file. Ask again for this one soon.")
_ONE_GAME, _OWN_HANDS = "this game", "my recent hands"


class HistoryHandlers:
    def __init__(self, games: Games, past_hands: PastHands, links: Links) -> None:
        self._past_hands, self._files = past_hands, HandFiles(games, past_hands, links)
        self._exports = ConcurrencyLimit(1, HEAVY_AT_ONCE)  # Apart from other work, so that no Hint waits.

    @command("holdem history", N_("Retell or replay a past hand, and get hand history files"))
    @choices(pokerstars=[Choice(name=value, value=value) for value in (_ONE_GAME, _OWN_HANDS)])
    @describe(
        hand=N_("The hand's number (the last one finished)"),
        game=EARLIER_GAME,
        pokerstars=N_("Get these hands as PokerStars text instead, for a tracker or a study tool"),
    )
    async def history(
        self,
        request: Request,
        hand: Number | None = None,
        game: Number | None = None,
        pokerstars: str | None = None,
    ) -> None:
        if pokerstars == _OWN_HANDS:
            await self.export_own_hands(request)
        elif pokerstars:
            await self.export_game(request, game)
        else:
            await self._retell(request, hand, game)

    @button(History)
    async def turn_to_hand(self, request: Request, press: History) -> None:
        session = await request.session()
        record = await request.finished_hand(session, press.hand)
        post = retelling(record, request.user.id, session.game.hands_played)
        await request.update(replace(post, keeps_attachments=True))

    @button(ExportGame)
    async def export_game(self, request: Request, game_id: int | None = None) -> None:
        session = await request.session(game_id, begun=True)
        tournament_id, past = session.public.tournament_id, self._past_hands
        if tournament_id and (
            own := await self._export(request, past.dealt_to(request.user.id, tournament_id))
        ):
            await request.reply(tournament_as_pokerstars(own, await past.tournament_number(tournament_id)))
        else:
            hands = await self._export(request, past.of_game(session.id))
            await request.reply(game_as_pokerstars(hands, session.id))

    @button(ExportOwn)
    async def export_own_hands(self, request: Request) -> None:
        hands = await self._export(request, self._past_hands.dealt_to(request.user.id))
        await request.reply(own_hands_as_pokerstars(hands))

    async def _retell(self, request: Request, hand: int | None, game_id: int | None) -> None:
        session = await request.session(game_id, begun=True)
        last = session.game.hands_played
        record = await request.finished_hand(session, hand or last)
        told = await request.update(retelling(record, request.user.id, last))
        try:
            with self._exports.slot(request.user.id):
                file = Post(file=await self._files.phh(session.id, last, request.user.id), keeps_words=True)
        except Denied:
            file = Post(_(_BUSY), keeps_words=True)
        await request.update(file, told)  # The reader may have turned to another hand meanwhile.

    async def _export(self, request: Request, records: AsyncIterator[HandRecord]) -> list[bytes]:
        try:
            with self._exports.slot(request.user.id):
                return await self._files.pokerstars(records, request.user.id)
        except Denied:
            raise Declined(_(_BUSY)) from None
