"""`/holdem settings`, `/holdem privacy` and `/holdem forget`."""

import logging

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.delivery.languages import own_language
from bot.discord_ui.delivery.publisher import Publisher
from bot.discord_ui.features.preferences.screens import (
    SWITCHES,
    TWICE_ANSWERS,
    confirm_forgetting,
    dms_stopped,
    language_chosen,
    language_form,
    privacy_notice,
    settings_panel,
)
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import button, command
from bot.domain.errors import Denied
from bot.services.forgetting import Forgetting
from bot.storage.errors import StorageError, UnreadableSave
from bot.storage.settings.people import People
from bot.words.language import N_, _, speaking
from bot.words.refusals import explain

log = logging.getLogger(__name__)


class PreferenceHandlers:
    def __init__(self, people: People, publisher: Publisher, forgetting: Forgetting) -> None:
        self._people, self._publisher, self._forgetting = people, publisher, forgetting

    @command("holdem settings", N_("Your own DMs, turn pings, deck colours, coaching and language"))
    async def settings(self, request: Request) -> None:
        await request.update(settings_panel(await self._people.get(request.asker.id)))

    @button(Verb.SWITCH_ON, Verb.SWITCH_OFF)
    async def switch(self, request: Request) -> None:
        if chosen := SWITCHES.get(request.press.number):
            change = {chosen.field: request.press.verb is Verb.SWITCH_ON}
            # Somebody who is here may have just opened their DMs.
            await self._people.change(request.asker.id, **change, dms_closed_until=0)
        await self.settings(request)

    @button(Verb.TWICE_SETTING)
    async def save_twice(self, request: Request) -> None:
        await self._people.change(request.asker.id, run_twice=TWICE_ANSWERS.get(request.press.number))
        await self.settings(request)

    @button(Verb.LANGUAGE, opens_form=True)
    async def ask_for_language(self, request: Request) -> None:
        await request.open_form(language_form(await self._people.get(request.asker.id)))

    @button(Verb.LANGUAGE_CHOSEN)
    async def set_language(self, request: Request) -> None:
        await self._people.change(request.asker.id, language=language_chosen(request.interaction.data))
        with request.in_public():  # Which is what they fall back on.
            language = own_language(await self._people.get(request.asker.id))
        if request.in_dm:
            self._publisher.reword(request.channel_id)
        with speaking(language):
            await self.settings(request)

    @button(Verb.STOP_DMS)
    async def stop_dms(self, request: Request) -> None:
        await self._people.change(request.asker.id, dms=False)
        await request.reply(dms_stopped())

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
            await request.update(_("I am erasing you. With thousands of hands, that takes a minute or two."))
            try:
                if await self._forgetting.forget(request.asker.id):
                    outcome = _("Done. I have forgotten you, and you are welcome back at any time.")
                else:
                    outcome = _(
                        "I have erased you, but the database's log keeps a copy while another program, "
                        "such as a backup, is reading it. I will wipe that as soon as it has finished."
                    )
            except (Denied, UnreadableSave) as refusal:
                outcome = str(explain(refusal))
            except StorageError as error:
                log.warning("An erasure was cut short (%s)", error)
                outcome = _("The database failed before I had finished. Use `/holdem forget` again.")
            await request.update(outcome)
