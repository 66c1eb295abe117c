"""Handles `/club settings`, its panel's buttons, and `/club table`."""

import asyncio
from typing import Any

from discord import Interaction, TextChannel
from discord.app_commands import Choice, Range, choices, describe

from bot.common.errors import Declined
from bot.common.settings.club import Club
from bot.common.words.catalogues import LANGUAGES
from bot.common.words.language import N_, _, own_name
from bot.common.words.typed.zones import LONGEST_ZONE, places_like, read_zone
from bot.discord_io.incoming.permissions import games_channels
from bot.discord_io.incoming.routes import button, command, suggesting
from bot.discord_io.outgoing.transport import now
from bot.settings.club.screens import (
    CHOICES,
    AskChannels,
    AskDirectors,
    AskZone,
    ChannelsChosen,
    ClassicTable,
    ClubChoice,
    DirectorsChosen,
    ZoneTyped,
    channels_form,
    club_panel,
    directors_form,
    zone_choice,
    zone_form,
)
from bot.table.publishing.languages import Languages
from bot.table.publishing.publisher import Publisher
from bot.table.requests.autocomplete import MOST_CHOICES
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.requests.table_options import settings_from, table_options
from bot.table.storage.clubs import Clubs
from engine.rules.settings import Settings


class ClubHandlers:
    def __init__(self, clubs: Clubs, languages: Languages, publisher: Publisher, links: Links) -> None:
        self._links = links
        self._clubs, self._languages, self._publisher = clubs, languages, publisher

    async def _zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Suggests time zones. With nothing typed, it offers the zone that is set."""
        typed = typed.strip() or (await self._clubs.get(interaction.guild_id or 0)).zone
        places = await asyncio.to_thread(places_like, typed)  # The first search builds the list of places.
        return [zone_choice(place, now()) for place in places[:MOST_CHOICES]]

    @command(
        "club settings",
        N_("Channels, threads, who deals, directors, the time zone and the default table (Manage Server)"),
    )
    @describe(
        language=N_("The language of this server's tables. Private messages follow each person's own"),
        bankroll=N_("Give each member a balance of play chips that outlasts a game"),
        zone=N_("The server's time zone. Type a large city or a country, and choose from the list"),
    )
    @choices(language=[Choice(name=f"{code}: {own_name(code)}", value=code) for code in LANGUAGES])
    @suggesting(zone=_zones)
    async def settings(
        self,
        request: Request,
        language: str | None = None,
        bankroll: bool | None = None,
        zone: Range[str, 1, LONGEST_ZONE] | None = None,
    ) -> None:
        if zone is not None:
            _require_manager(request)
            await self._clubs.change(request.guild_id, zone=await asyncio.to_thread(read_zone, zone))
        if language:
            _require_manager(request)
            await self._languages.choose(request.guild_id, language)
            self._publisher.reword(request.guild_id)
        if bankroll is not None:
            _require_manager(request)
            await self._clubs.change(request.guild_id, bankroll=bankroll)
        club = await self._managed(request)
        in_text_channel = isinstance(request.interaction.channel, TextChannel)
        warning = request.why_no_thread() if in_text_channel else ""
        channels, linked = games_channels(request.interaction, club), self._links.practice.for_organisers()
        await request.update(club_panel(club, channels, linked, warning))

    @command("club table", N_("Change the table that this server gets by default (Manage Server)"))
    @table_options
    async def set_table(self, request: Request, **options: Any) -> None:
        await self._change(request, table=settings_from((await self._managed(request)).table, **options))

    @button(ClassicTable)
    async def reset_table(self, request: Request) -> None:
        await self._change(request, table=Settings())

    @button(ClubChoice)
    async def choose(self, request: Request, press: ClubChoice) -> None:
        choice = CHOICES.get(press.choice)
        await self._change(request, **({choice.field: choice.value} if choice else {}))

    @button(AskChannels, opens_form=True)
    async def ask_for_channels(self, request: Request) -> None:
        club = await self._managed(request)
        await request.open_form(channels_form(games_channels(request.interaction, club)))

    @button(ChannelsChosen)
    async def set_channels(self, request: Request) -> None:
        await self._change(request, channels=tuple(map(int, _answer(request).get("values", ()))))

    @button(AskZone, opens_form=True)
    async def ask_for_zone(self, request: Request) -> None:
        await request.open_form(zone_form((await self._managed(request)).zone))

    @button(ZoneTyped)
    async def set_zone(self, request: Request) -> None:
        await self.settings(request, zone=_answer(request).get("value", ""))

    @button(AskDirectors, opens_form=True)
    async def ask_for_directors(self, request: Request) -> None:
        role_id, guild = (await self._managed(request)).director_role, request.interaction.guild
        await request.open_form(directors_form(role_id if guild and guild.get_role(role_id or 0) else None))

    @button(DirectorsChosen)
    async def set_directors(self, request: Request) -> None:
        await self._change(request, director_role=next(map(int, _answer(request).get("values", ())), None))

    async def _managed(self, request: Request) -> Club:
        _require_manager(request)
        return await self._clubs.get(request.guild_id)

    async def _change(self, request: Request, **changes: Any) -> None:
        _require_manager(request)
        await self._clubs.change(request.guild_id, **changes)
        await self.settings(request)


def _answer(request: Request) -> Any:
    """Returns the answer to a form's one question."""
    form: Any = request.interaction.data
    return next((part["component"] for part in form.get("components", ())), {})


def _require_manager(request: Request) -> None:
    """Refuses anyone who cannot manage the server. Every press checks, since a panel outlasts a role."""
    if not request.interaction.permissions.manage_guild:
        raise Declined(_("Only someone with Manage Server can change the club's settings. Ask one of them."))
