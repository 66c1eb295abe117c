"""Handles `/holdem privacy` and `/holdem forget`."""

import logging

from bot.common.errors import Denied
from bot.common.storage.errors import StorageError, UnreadableSave
from bot.common.words.language import N_, _
from bot.discord_io.incoming.routes import button, command
from bot.privacy.forgetting import Forgetting
from bot.privacy.screens import Forget, confirm_forgetting, privacy_notice
from bot.table.requests.request import Request
from bot.table.words.refusals import explain

log = logging.getLogger(__name__)


class PrivacyHandlers:
    def __init__(self, forgetting: Forgetting, *, daily_backups: bool) -> None:
        self._forgetting, self._daily_backups = forgetting, daily_backups

    @command("holdem privacy", N_("What this bot keeps about you, and for how long"))
    async def privacy(self, request: Request) -> None:
        application = request.interaction.client.application
        policy_url = application.privacy_policy_url if application else None
        await request.reply(privacy_notice(policy_url, daily_backups=self._daily_backups))

    @command("holdem forget", N_("Erase your settings and statistics, and your name from stored games"))
    async def ask_to_forget(self, request: Request) -> None:
        await request.reply(confirm_forgetting())

    @button(Forget)
    async def forget(self, request: Request) -> None:
        with request.heavy_work():
            await request.update(_("I am erasing you. With thousands of hands, that takes a minute or two."))
            try:
                if await self._forgetting.forget(request.user.id):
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
