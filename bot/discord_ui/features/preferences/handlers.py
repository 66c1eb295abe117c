"""`/holdem settings`, `/holdem privacy` and `/holdem forget`."""

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.features.preferences.screens import (
    SWITCHES,
    confirm_forgetting,
    privacy_notice,
    settings_panel,
)
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import button, command
from bot.services.forgetting import Forgetting
from bot.storage.people import People
from bot.words.language import N_, _


class PreferenceHandlers:
    def __init__(self, people: People, forgetting: Forgetting) -> None:
        self._people, self._forgetting = people, forgetting

    @command("holdem settings", N_("Your own DMs, turn pings, deck colours and coaching"))
    async def settings(self, request: Request) -> None:
        await request.update(settings_panel(await self._people.get(request.asker.id)))

    @button(Verb.SWITCH_ON, Verb.SWITCH_OFF)
    async def switch(self, request: Request) -> None:
        if chosen := SWITCHES.get(request.press.number):
            change = {chosen.field: request.press.verb is Verb.SWITCH_ON}
            # Somebody who is here may have just opened their DMs.
            await self._people.change(request.asker.id, **change, dms_closed_until=0)
        await self.settings(request)

    @command("holdem privacy", N_("What this bot keeps about you, and for how long"))
    async def privacy(self, request: Request) -> None:
        application = request.interaction.client.application
        await request.reply(privacy_notice(application.privacy_policy_url if application else None))

    @command("holdem forget", N_("Erase your settings and statistics, and your name from stored games"))
    async def ask_to_forget(self, request: Request) -> None:
        await request.reply(confirm_forgetting())

    @button(Verb.FORGET)
    async def forget(self, request: Request) -> None:
        with request.heavy_work():
            await self._forgetting.forget(request.asker.id)
            await request.update(_("Done. I have forgotten you, and you are welcome in any new game."))
