"""`/holdem join`, `/holdem leave`, and the buttons that change a seat."""

from random import Random

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import button, command
from bot.domain import moves
from bot.words import seats
from bot.words.language import N_


class SeatHandlers:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    @command("holdem join", N_("Take a seat in this channel's game"))
    @button(Verb.JOIN)
    async def join(self, request: Request) -> None:
        after = await request.apply(lambda session: moves.join(session, request.asker, self._rng))
        await request.reply(seats.joined(after.game, request.asker.id))

    @command("holdem leave", N_("Give up your seat when this hand ends"))
    @button(Verb.LEAVE)
    async def leave(self, request: Request) -> None:
        after = await request.apply(lambda session: moves.leave(session, request.asker.id))
        await request.update(seats.left(after.game, request.asker.id))

    @button(Verb.SIT_OUT)
    async def sit_out(self, request: Request) -> None:
        await request.apply(lambda session: moves.sit_out(session, request.asker.id))
        await request.reply(seats.sat_out())

    @button(Verb.BACK)
    async def come_back(self, request: Request) -> None:
        after = await request.apply(lambda session: moves.come_back(session, request.asker.id))
        await request.reply(seats.came_back(after.game, request.asker.id))

    @button(Verb.REBUY)
    async def rebuy(self, request: Request) -> None:
        after = await request.apply(lambda session: moves.rebuy(session, request.asker.id))
        await request.reply(seats.rebought(after.game))
