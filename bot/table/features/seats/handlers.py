"""Handles `/holdem join`, `/holdem leave`, and the buttons that change a seat."""

from collections.abc import Callable
from random import Random

from discord.app_commands import describe

from bot.common.settings.people import People
from bot.common.words.language import N_, _
from bot.common.words.text import sentences
from bot.common.words.typed.amounts import parse_amount
from bot.discord_io.incoming.routes import Chips, button, command
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import ComeBack, Join, Leave, Rebuy, SitOut
from bot.table.features.seats.screens import about_seat, sitting_out
from bot.table.requests.buy_ins import (
    AskForBuyIn,
    BuyIn,
    BuyInTyped,
    buy_in_form,
    offer_on_joining,
    offer_on_rebuying,
)
from bot.table.requests.request import Request
from bot.table.rules.events import Move
from bot.table.rules.play import moves
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry
from bot.table.words import seats


class SeatHandlers:
    def __init__(
        self, registry: Registry, people: People, rng: Random, crowded: Callable[[int], None]
    ) -> None:
        self._registry, self._people, self._rng, self._crowded = registry, people, rng, crowded

    @command("holdem join", N_("Take a seat in this channel's game"))
    @describe(buy_in=N_("The stack to bring, in a cash game with bankrolls or a range of buy-ins"))
    @button(Join)
    async def join(self, request: Request, buy_in: Chips | None = None) -> None:
        if buy_in is None and (offer := offer_on_joining(await request.session(), request.user)):
            await request.reply(offer)
        else:
            await request.reply(await self._joined(request, buy_in))

    @button(AskForBuyIn, opens_form=True)
    async def ask_for_buy_in(self, request: Request, press: AskForBuyIn) -> None:
        await request.open_form(buy_in_form(await self._read_anywhere(request), rebuy=press.rebuy))

    @button(BuyInTyped)
    async def buy_in_as_typed(self, request: Request, press: BuyInTyped) -> None:
        chips = parse_amount(request.typed, (await self._read_anywhere(request)).game.settings.big_blind)
        await self.buy_in(request, BuyIn(press.game_id, press.rebuy, chips))

    @button(BuyIn)
    async def buy_in(self, request: Request, press: BuyIn) -> None:
        await request.update(await (self._rebought if press.rebuy else self._joined)(request, press.chips))

    @command("holdem leave", N_("Give up your seat when this hand ends"))
    @button(Leave)
    async def leave(self, request: Request) -> None:
        after = await request.apply(lambda session: moves.leave(session, request.user.id))
        await request.update(seats.left(after.game, request.user.id))

    @button(SitOut)
    async def sit_out(self, request: Request) -> None:
        view = (await request.apply(lambda session: moves.sit_out(session, request.user.id))).public
        person = view.game.table.find(request.user.id)
        if person is None or view.game.ending:
            await request.reply(seats.prospect(view, request.user.id))
        else:
            said = seats.sitting_out_next() if person.sitting_out_next else seats.sat_out()
            await request.reply(sitting_out(view, said))

    @button(ComeBack, clocked=True)
    async def come_back(self, request: Request) -> None:
        view = await self._from_anywhere(request, lambda session: moves.come_back(session, request.user.id))
        await request.update(about_seat(seats.came_back(view, request.user.id), view, request.user.id))

    @button(Rebuy)
    async def rebuy(self, request: Request) -> None:
        offer = offer_on_rebuying(await self._read_anywhere(request), request.user)
        await request.update(offer or await self._rebought(request, None))

    async def _joined(self, request: Request, chips: int | None) -> Post:
        request.bring(chips)
        own = await self._people.get(request.user.id)
        view = (await request.join(self._rng)).public
        on_its_card = view.channel_id != request.channel_id
        where = _("The table is in <#{thread}>.").format(thread=view.channel_id) if on_its_card else ""
        return about_seat(sentences(where, seats.joined(view, request.user.id, own)), view, request.user.id)

    async def _rebought(self, request: Request, chips: int | None) -> Post:
        view = await self._from_anywhere(request, lambda now: moves.rebuy(now, request.user.id, chips))
        if not view.game.asking_for(request.user.id):  # Or the question to the host would be pushed up.
            self._crowded(view.id)
        return Post(seats.rebought(view, request.user.id))

    async def _read_anywhere(self, request: Request) -> Session:
        return await (request.session() if request.guild_id else self._registry.get(request.game_id))

    async def _from_anywhere(self, request: Request, move: Move) -> PublicView:
        """Applies a move from any channel.

        These buttons also come by DM. That is safe, as they touch nothing but the user's own seat.
        """
        if request.guild_id:
            return (await request.apply(move)).public
        return (await self._registry.apply(request.game_id, move)).public
