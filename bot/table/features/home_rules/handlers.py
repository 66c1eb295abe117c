"""Handles the lobby's switches, a person's straddle, and the answers to "Run it twice?"."""

from contextlib import suppress

from bot.common.errors import Denied
from bot.common.settings.people import People
from bot.common.words.language import _
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.buttons import Verb
from bot.table.features.home_rules.screens import rules_panel, straddle_set
from bot.table.requests.request import Request
from bot.table.rules.home_rules import switches, twice
from bot.table.words.table_options import HOME_RULES
from engine.lobby import lobby_of
from engine.rules.errors import Refused

_FIELDS = {rule.number: field for field, rule in HOME_RULES.items()}


class HomeRuleHandlers:
    def __init__(self, people: People) -> None:
        self._people = people

    @button(Verb.HOME_RULES)
    async def show_rules(self, request: Request) -> None:
        session = await request.session()
        await request.update(rules_panel(session.id, lobby_of(session.game).settings))

    @button(Verb.RULE_ON, Verb.RULE_OFF)
    async def switch_rule(self, request: Request) -> None:
        if field := _FIELDS.get(request.press.number):
            on = request.press.verb is Verb.RULE_ON
            await request.apply(lambda session: switches.set_rule(session, request.user, field, on=on))
        await self.show_rules(request)

    @button(Verb.STRADDLE, Verb.NO_STRADDLE)
    async def straddle(self, request: Request) -> None:
        on = request.press.verb is Verb.STRADDLE
        session = await request.apply(lambda now: switches.set_straddle(now, request.user.id, on=on))
        await request.update(straddle_set(session.public, on=on))

    @button(Verb.TWICE, Verb.ONCE)
    async def answer(self, request: Request) -> None:
        press, user = request.press, request.user
        agreed = press.verb in (Verb.TWICE, Verb.ALWAYS_TWICE)
        await request.apply(lambda session: twice.answer(session, user.id, press.turn, twice=agreed))

    @button(Verb.ALWAYS_TWICE, Verb.NEVER_TWICE)
    async def answer_for_good(self, request: Request) -> None:
        """Saves a standing answer to running it twice, even if this hand no longer needs it."""
        always = request.press.verb is Verb.ALWAYS_TWICE
        with suppress(Denied, Refused):
            await self.answer(request)
        await self._people.change(request.user.id, run_twice=always)
        await request.reply(
            _("From now on, you agree to run it twice without being asked. `/holdem settings` changes that.")
            if always
            else _("From now on, your all-ins are run once without asking. `/holdem settings` changes that.")
        )
