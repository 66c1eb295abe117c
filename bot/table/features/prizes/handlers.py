"""Handles the buttons that propose a deal and answer it."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial

from bot.common.errors import Declined
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.private import is_private
from bot.table.buttons import SeeDeal, WeighDeals
from bot.table.features.prizes import screens
from bot.table.features.prizes.screens import AnswerDeal, DealTyped, ProposeDeal, TypeDeal
from bot.table.features.prizes.typed import read_amounts
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.rules.play import deals as at_one_table
from bot.table.rules.play.deals import DealMove
from bot.table.rules.play.moves import note_activity
from engine.tournament import deals
from engine.tournament.deals import DealProblem, NoDeal
from engine.tournament.offers import Basis
from engine.tournament.sit_and_go import tournament_in
from engine.tournament.tournament import Tournament


class DealHandlers:
    def __init__(self, links: Links) -> None:
        self._links = links

    @button(WeighDeals)
    async def weigh(self, request: Request) -> None:
        await request.update(screens.choices(request.game_id, await self._open_to_offers(request)))

    @button(ProposeDeal)
    async def propose(self, request: Request, press: ProposeDeal) -> None:
        move = partial(deals.propose, by=request.user.id, basis=press.basis)
        await request.update(screens.proposed(await self._apply(request, move)))

    @button(TypeDeal, opens_form=True)
    async def ask_for_amounts(self, request: Request) -> None:
        await request.open_form(screens.amounts_form(request.game_id, await self._open_to_offers(request)))

    @button(DealTyped)
    async def propose_typed(self, request: Request) -> None:
        tournament, typed = await self._open_to_offers(request), request.typed
        try:
            amounts = read_amounts(typed, tournament)
            move = partial(deals.propose, by=request.user.id, basis=Basis.TYPED, typed=amounts)
            await request.update(screens.proposed(await self._apply(request, move)))
        except Declined as refusal:
            await request.update(screens.not_proposed(request.game_id, str(refusal), typed))

    @button(SeeDeal)
    async def see(self, request: Request) -> None:
        tournament = await self._tournament(request)
        if offer := tournament.talks.open_offer:
            await request.update(screens.offer_card(request.game_id, tournament, offer))
        elif tournament.talks.offer:
            await request.update(screens.waiting(tournament.talks.offer))
        else:
            await self.weigh(request)

    @button(AnswerDeal)
    async def answer(self, request: Request, press: AnswerDeal) -> None:
        who, offer = request.user.id, (await self._tournament(request)).talks.open_offer
        if offer is None:
            raise Declined(screens.problem(DealProblem.CLOSED))
        after = await self._apply(
            request, partial(deals.answer, who=who, number=press.offer, agreed=press.agreed)
        )
        with nullcontext() if is_private(request.interaction.message) else request.in_public():
            if still_open := after.talks.open_offer:
                card = screens.offer_card(request.game_id, after, still_open)
            else:
                consent = frozenset(offer.amounts if press.agreed else ())
                card = screens.closed_card(after, replace(offer, agreed=consent), agreed=press.agreed)
        await request.edit_clicked(card)

    async def _tournament(self, request: Request) -> Tournament:
        view = (await request.session()).public
        if tournament := tournament_in(view.game) or await self._links.tournament_of(view):
            return tournament
        raise Declined(screens.problem(DealProblem.NO_PRIZES))

    async def _open_to_offers(self, request: Request) -> Tournament:
        tournament = await self._tournament(request)
        with _in_words():
            deals.require_may_offer(tournament, request.user.id)
        return tournament

    async def _apply(self, request: Request, move: DealMove) -> Tournament:
        view = (await request.session()).public
        with _in_words():
            if not view.game.standalone:
                return await self._links.change_tournament(view, move)
            after = await request.apply(lambda session: at_one_table.apply(note_activity(session), move))
        return at_one_table.whole_tournament(after.game).tournament


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except NoDeal as refusal:
        raise Declined(screens.problem(refusal.problem)) from None
