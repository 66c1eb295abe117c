"""Handles `/holdem settings`."""

from bot.common.settings.people import People
from bot.common.words.language import N_, speaking
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.kept_dms import StopDms
from bot.discord_io.outgoing.wording import own_language
from bot.settings.preferences.screens import (
    SWITCHES,
    TWICE_ANSWERS,
    AskLanguage,
    LanguageChosen,
    SetPreference,
    SetRunItTwice,
    dms_stopped,
    language_chosen,
    language_form,
    settings_panel,
)
from bot.table.publishing.publisher import Publisher
from bot.table.requests.request import Request


class PreferenceHandlers:
    def __init__(self, people: People, publisher: Publisher) -> None:
        self._people, self._publisher = people, publisher

    @command("holdem settings", N_("Your own DMs, turn pings, deck colours, coaching and language"))
    async def settings(self, request: Request) -> None:
        await request.update(settings_panel(await self._people.get(request.user.id)))

    @button(SetPreference)
    async def switch(self, request: Request, press: SetPreference) -> None:
        if chosen := SWITCHES.get(press.setting):
            change = {chosen.field: press.on}
            # Somebody who is here may have just opened their DMs.
            await self._people.change(request.user.id, **change, dms_closed_until=0)
        await self.settings(request)

    @button(SetRunItTwice)
    async def save_twice(self, request: Request, press: SetRunItTwice) -> None:
        await self._people.change(request.user.id, run_twice=TWICE_ANSWERS.get(press.answer))
        await self.settings(request)

    @button(AskLanguage, opens_form=True)
    async def ask_for_language(self, request: Request) -> None:
        await request.open_form(language_form(await self._people.get(request.user.id)))

    @button(LanguageChosen)
    async def set_language(self, request: Request) -> None:
        await self._people.change(request.user.id, language=language_chosen(request.interaction.data))
        with request.in_public():  # Which is what they fall back on.
            language = own_language(await self._people.get(request.user.id))
        if request.in_dm:
            self._publisher.reword(request.channel_id)
        with speaking(language):
            await self.settings(request)

    @button(StopDms)
    async def stop_dms(self, request: Request) -> None:
        await self._people.change(request.user.id, dms=False)
        await request.reply(dms_stopped())
