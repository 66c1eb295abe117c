"""Handles `/holdem join`, `/holdem leave`, and the buttons that change a seat."""

from random import Random

from discord.app_commands import describe

from bot.common.settings.people import People
from bot.common.words.language import N_
from bot.discord_io.incoming.routes import Chips, button, command
from bot.table.buttons import ComeBack, Join, Leave, Rebuy, SitOut
from bot.table.features.seats.screens import about_seat, sitting_out
from bot.table.requests.request import Request
from bot.table.rules.events import Move
from bot.table.rules.play import moves
from bot.table.rules.session import PublicView
from bot.table.running.registry import Registry
from bot.table.words import seats


class SeatHandlers:
    def __init__(self, registry: Registry, people: People, rng: Random) -> None:
        self._registry, self._people, self._rng = registry, people, rng

    @command("holdem join", N_("Take a seat in this channel's game"))
    @describe(buy_in=N_("The stack to bring from your bankroll, in a cash game"))
    @button(Join)
    async def join(self, request: Request, buy_in: Chips | None = None) -> None:
        request.bring(buy_in)
        own = await self._people.get(request.user.id)
        view = (await request.join(self._rng)).public
        await request.reply(about_seat(seats.joined(view, request.user.id, own), view, request.user.id))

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
        view = await self._from_anywhere(request, lambda session: moves.rebuy(session, request.user.id))
        await request.update(seats.rebought(view, request.user.id))

    async def _from_anywhere(self, request: Request, move: Move) -> PublicView:
        """Applies a move from any channel.

        These buttons also come by DM. That is safe, as they touch nothing but the user's own seat.
        """
        if request.guild_id:
            return (await request.apply(move)).public
        return (await self._registry.apply(request.game_id, move)).public
