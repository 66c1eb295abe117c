"""Seeing one's cards, and giving them up early."""

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.features.cards.keeper import CardKeeper
from bot.discord_ui.features.cards.screens import no_cards
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import button
from bot.domain import moves


class CardHandlers:
    def __init__(self, keeper: CardKeeper) -> None:
        self._keeper = keeper

    @button(Verb.CARDS)
    async def my_cards(self, request: Request) -> None:
        session, user_id = await request.session(), request.asker.id
        if session.view_for(user_id):
            return await self._keeper.show_afresh(session, user_id)
        person = moves.own_seat(session, user_id)
        if returning := person.sitting_out and not person.leaving:
            session = await request.apply(lambda away: moves.show_up(away, user_id))
        return await request.reply(no_cards(session.public, user_id, returning=returning))

    @button(Verb.CHECK_FOLD, Verb.UNDO_CHECK_FOLD)
    async def check_fold(self, request: Request) -> None:
        user_id, hand = request.asker.id, request.press.number
        wanted = request.press.verb is Verb.CHECK_FOLD
        after = await request.apply(
            lambda session: moves.set_check_fold(session, user_id, hand, wanted=wanted)
        )
        await self._keeper.reword_clicked(after.id, hand, user_id, request.update)
