"""Handles a person's straddle, whether they show seven-deuce, and the answers to "Run it twice?"."""

from contextlib import suppress
from functools import partial

from bot.common.errors import Denied
from bot.common.settings.people import People
from bot.common.words.language import _
from bot.discord_io.incoming.routes import button
from bot.table.buttons import AlwaysRunItTwice, RunItTwice, ShowSevenDeuce, Straddle
from bot.table.features.home_rules.screens import seven_deuce_set, straddle_set
from bot.table.requests.request import Request
from bot.table.rules.home_rules import switches, twice
from engine.rules.errors import Refused


class HomeRuleHandlers:
    def __init__(self, people: People) -> None:
        self._people = people

    @button(Straddle)
    async def straddle(self, request: Request, press: Straddle) -> None:
        session = await request.apply(lambda now: switches.set_straddle(now, request.user.id, on=press.on))
        await request.update(straddle_set(session.public, on=press.on))

    @button(ShowSevenDeuce)
    async def show_seven_deuce(self, request: Request, press: ShowSevenDeuce) -> None:
        move = partial(switches.set_showing_seven_deuce, person_id=request.user.id, on=press.on)
        await request.update(seven_deuce_set((await request.apply(move)).id, on=press.on))

    @button(RunItTwice)
    async def answer(self, request: Request, press: RunItTwice | AlwaysRunItTwice) -> None:
        await request.apply(
            lambda session: twice.answer(session, request.user.id, press.turn, twice=press.agreed)
        )

    @button(AlwaysRunItTwice)
    async def answer_for_good(self, request: Request, press: AlwaysRunItTwice) -> None:
        """Saves a standing answer to running it twice, even if this hand no longer needs it."""
        with suppress(Denied, Refused):
            await self.answer(request, press)
        await self._people.change(request.user.id, run_twice=press.agreed)
        await request.reply(
            _("From now on, you agree to run it twice without being asked. `/holdem settings` changes that.")
            if press.agreed
            else _("From now on, your all-ins are run once without asking. `/holdem settings` changes that.")
        )
