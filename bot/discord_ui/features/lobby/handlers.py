"""`/holdem start`, `/holdem table`, and the lobby's buttons."""

from collections.abc import Callable
from random import Random
from typing import Any

from discord.app_commands import describe

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.delivery.publisher import Outcome, Publisher
from bot.discord_ui.gateway.limits import RateLimit
from bot.discord_ui.gateway.permissions import require_games_channel, require_permissions
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import button, command
from bot.discord_ui.gateway.table_options import settings_from, table_options
from bot.domain import hosting
from bot.domain.errors import Denial, Denied
from bot.services.registry import Registry
from bot.storage.clubs import Clubs
from bot.words.language import N_, _
from bot.words.refusals import Declined
from bot.words.seats import CARDS_BY_DM
from engine.rules.settings import Settings

# Both spend requests from the limit that all tables share.
OPENINGS, OPENING_SECONDS = 10, 600
REPOSTS, REPOST_SECONDS = 3, 15

_NOT_POSTED = {
    Outcome.REFUSED: N_(
        "Discord does not let me post here. In a private thread, mention me to add me. In a voice chat, "
        "ask a moderator to allow me **Connect**. Anywhere else, ask one to check my permissions."
    ),
    Outcome.FAILED: N_("I could not post the table just now. Try again in a minute."),
}


class LobbyHandlers:
    def __init__(
        self, registry: Registry, clubs: Clubs, publisher: Publisher, rng: Random, now: Callable[[], float]
    ) -> None:
        self._registry, self._publisher, self._rng = registry, publisher, rng
        self._clubs = clubs
        self._openings = RateLimit(OPENINGS, OPENING_SECONDS, Denial.TOO_MANY_OPENED, now)
        self._reposts = RateLimit(REPOSTS, REPOST_SECONDS, Denial.TOO_FAST, now)

    @command("holdem start", N_("Open a table in this channel. With no options, it is the classic game"))
    @describe(last_settings=N_("Start from the settings of this channel's last game"))
    @table_options
    async def start(self, request: Request, last_settings: bool = False, **options: Any) -> None:
        club = await self._clubs.get(request.guild_id)
        try:
            base = (await request.session()).game.settings if last_settings else club.table
        except Denied:
            raise Declined(
                _("This channel has had no game yet. Start one without `last_settings`.")
            ) from None
        await self._open(request, settings_from(base, **options))

    @button(Verb.AGAIN)
    async def play_again(self, request: Request) -> None:
        await self._open(request, (await request.session()).game.settings)

    @button(Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTER)
    async def change_computers(self, request: Request) -> None:
        by = 1 if request.press.verb is Verb.ADD_COMPUTER else -1
        await request.apply(lambda session: hosting.change_computers(session, request.asker, by))

    @button(Verb.DEAL)
    async def deal(self, request: Request) -> None:
        dealers = (await self._clubs.get(request.guild_id)).dealers
        await request.apply(lambda session: hosting.begin(session, request.asker, dealers, self._rng))

    @command("holdem table", N_("Move the table to the bottom of the channel"))
    async def bring_down(self, request: Request) -> None:
        session = await request.session()
        session.game.require_open()
        with self._reposts.attempt(request.asker.id):
            self._publisher.repost(session.id)
        moving = await request.update(_("The table is moving to the bottom of the channel."))
        if (outcome := await self._publisher.post_now(session.id)) is not Outcome.POSTED:
            await request.update(_(_NOT_POSTED[outcome]), moving)

    async def _open(self, request: Request, settings: Settings) -> None:
        require_games_channel(request.interaction, await self._clubs.get(request.guild_id))
        require_permissions(request.interaction)
        with self._openings.attempt(request.asker.id):
            lobby = await self._registry.create(request.guild_id, request.channel_id, request.asker, settings)
        if (outcome := await self._publisher.post_now(lobby.id)) is not Outcome.POSTED:
            await self._publisher.drop(lobby.id)
            raise Declined(f"{_('No table was opened.')} {_(_NOT_POSTED[outcome])}")
        opened = _("Your table is open. Press **Deal** when everyone has joined.")
        await request.reply(f"{opened} {_(CARDS_BY_DM)}")
