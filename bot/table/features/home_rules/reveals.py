"""Handles the buttons of a hand's result that turn cards up: Show cards, and Rabbit hunt."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.common.words.language import _
from bot.common.words.text import cards
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import FAILURES, Transport, or_as_text
from bot.table.buttons import RabbitHunt, ShowCards
from bot.table.features.home_rules.screens import CARDS_TO_SHOW, ShowChosen, which_cards
from bot.table.publishing.painter import Painter
from bot.table.requests.request import Request
from bot.table.rules.home_rules import reveals
from bot.table.rules.session import HandRecord
from bot.table.storage.games import Games

Amendment = Callable[[HandRecord], HandRecord]


class RevealHandlers:
    def __init__(self, games: Games, painter: Painter, transport: Transport) -> None:
        self._games, self._painter, self._transport = games, painter, transport

    @button(ShowCards)
    async def show_cards(self, request: Request, press: ShowCards) -> None:
        session, number, result = await request.session(), press.hand, request.interaction.message
        if session.game.settings.show_one and result:
            view = reveals.showable(await request.finished_hand(session, number), request.user.id)
            await request.reply(which_cards(session.id, number, result.id, view))
        else:
            record = await self._amend(
                request, number, partial(reveals.show_cards, person_id=request.user.id)
            )
            await self._redraw(request, record, request.edit_clicked)

    @button(ShowChosen)
    async def show_chosen(self, request: Request, press: ShowChosen) -> None:
        show = partial(reveals.show_cards, person_id=request.user.id, which=CARDS_TO_SHOW[press.which])
        record = await self._amend(request, press.hand, show)
        edit = partial(self._transport.edit, request.channel_id, press.result_id)
        try:
            await self._redraw(request, record, partial(or_as_text, edit))
        except FAILURES:
            await request.update(
                _("I could not change the hand's result. What you showed is in `/holdem history`.")
            )
        else:
            await request.dismiss()

    @button(RabbitHunt)
    async def hunt_rabbit(self, request: Request, press: RabbitHunt) -> None:
        hunt = partial(reveals.hunt_rabbit, person_id=request.user.id)
        record = await self._amend(request, press.hand, hunt)
        if request.in_dm:  # There the game has one message, which the next hand may have taken over.
            told = _("In hand {number}, these would have come: {cards}")
            await request.reply(
                told.format(number=record.played.number, cards=cards(record.played.hand.rabbit))
            )
        else:
            await self._redraw(request, record, request.edit_clicked)

    async def _amend(self, request: Request, number: int, amendment: Amendment) -> HandRecord:
        """Changes a finished hand's record.

        Several people may turn cards up at once, and none of them may be lost.
        """
        session = await request.session()
        while True:
            seen = await request.finished_hand(session, number)
            amended = amendment(seen)
            if await self._games.amend_hand(seen, amended):
                return amended

    async def _redraw(
        self, request: Request, record: HandRecord, edit: Callable[[Post], Awaitable[object]]
    ) -> None:
        """Redraws the result, and again if somebody else has shown meanwhile, as their edit may have come
        first.
        """
        drawn = None
        while record != drawn:
            with request.in_public():
                await edit(await self._painter.hand(record.session.public, record.played))
            drawn, record = record, await request.finished_hand(record.session, record.played.number)
