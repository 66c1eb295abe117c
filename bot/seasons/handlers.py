"""Handles `/club season`, and the buttons under a season's table."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from discord import Interaction, User
from discord.app_commands import Choice, Range, choices, describe

from bot.common.background import Worker
from bot.common.days import day_at, end_of
from bot.common.errors import Declined, Denial, Denied
from bot.common.settings.club import Club
from bot.common.storage.errors import Conflict
from bot.common.words.language import N_, _, full_date, listing
from bot.common.words.text import bold, one_line
from bot.discord_io.incoming.permissions import may_organise, require_permissions
from bot.discord_io.incoming.routes import SEASON_NAME, SeasonName, button, command, suggesting
from bot.discord_io.outgoing.buttons import Button
from bot.seasons import screens
from bot.seasons.last_day import LONGEST_DAY, read_last_day
from bot.seasons.news import SeasonNews
from bot.seasons.rules import Season, SeasonStanding, standings
from bot.seasons.screens import EndSeason, ExportSeason, SeasonResults, ShowSeason
from bot.seasons.storage import Seasons
from bot.table.requests.autocomplete import choice
from bot.table.requests.links import SeasonLinks
from bot.table.requests.request import Request
from bot.table.storage.clubs import Clubs
from engine.table.names import look_of

_ALL_GAMES, _TOURNAMENTS = "all games", "only /tournament"
_SUGGESTED = 10  # Names of seasons.
_ONE_AT_A_TIME = N_("A season is running already. End it first, with `/club season end:true`.")
_NONE_RUNNING = N_("No season is running. `/club season` shows the last one, and `start` begins another.")


class SeasonHandlers(SeasonLinks):
    def __init__(
        self, seasons: Seasons, clubs: Clubs, news: SeasonNews, charts: Worker, now: Callable[[], float]
    ) -> None:
        self._seasons, self._clubs, self._news, self._charts, self._now = seasons, clubs, news, charts, now

    async def _reading(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if not typed.strip():
            return []
        today = day_at(self._now(), (await self._clubs.get(interaction.guild_id or 0)).zone)
        try:
            return [choice(full_date(await asyncio.to_thread(read_last_day, typed, today)), typed)]
        except Declined as refusal:
            return [choice(f"✗ {refusal}", typed)]

    @command("club season", N_("The season's table. Organisers also start and end seasons here"))
    @choices(games=[Choice(name=value, value=value) for value in (_ALL_GAMES, _TOURNAMENTS)])
    @describe(
        show=SEASON_NAME,
        player=N_("Show this person's results"),
        start=N_("Start a season now, with this name"),
        last_day=N_("The new season's last day, such as 31 March (until it is ended)"),
        games=N_("Which games count in the new season (all games)"),
        best=N_("Count only this many of each player's results in the new season (all)"),
        end=N_("End the season now"),
    )
    @suggesting(last_day=_reading)
    async def season(
        self,
        request: Request,
        show: SeasonName | None = None,
        player: User | None = None,
        start: SeasonName | None = None,
        last_day: Range[str, 1, LONGEST_DAY] | None = None,
        games: str | None = None,
        best: Range[int, 1, 1000] | None = None,
        end: bool = False,
    ) -> None:
        if sum(map(bool, (show or player, start, end))) > 1:
            raise Declined(_("That is more than one thing. Choose one of `show`, `start` and `end`."))
        if start:
            await self._start(request, start, last_day, games == _TOURNAMENTS, best)
        elif last_day or games or best:
            raise Declined(_("Those options are for a new season. Give it a name with `start`."))
        elif end:
            await self._organised(request)
            await request.reply(screens.confirm_end(await self._running(request)))
        elif player:
            await self._show_player(request, show, player.id)
        else:
            await self.show(request, show)

    async def under_scores(self, guild_id: int) -> list[Button]:
        return [Button(_("Season"), ShowSeason())] if await self._seasons.of_server(guild_id) else []

    @button(ShowSeason)
    async def turn_to(self, request: Request, press: ShowSeason) -> None:
        await self.show(request, season_id=press.season_id)

    async def show(self, request: Request, name: str | None = None, season_id: int = 0) -> None:
        with request.heavy_work():
            every = await self._seasons.of_server(request.guild_id)
            season = _chosen(every, request, name, season_id)
            table, club = await self._table(season), await self._clubs.get(request.guild_id)
            organiser = may_organise(request.interaction, club)
            post = screens.season_table(
                season, table, every, self._now(), request.user.id, club.zone, organiser=organiser
            )
            chart = await self._charts.run(screens.race_chart, season, table) if table else None
            await request.update(replace(post, picture=chart))

    @button(SeasonResults)
    async def turn_results(self, request: Request, press: SeasonResults) -> None:
        season = await self._asked_for(request, season_id=press.season_id)
        page, row = divmod(press.place, screens.PAGE_STEP)
        if table := await self._table(season):
            await request.update(screens.results_of_one(season, table, min(row, len(table) - 1), page))
        else:
            await self.show(request, season_id=season.id)

    @button(EndSeason)
    async def end(self, request: Request, press: EndSeason) -> None:
        await self._organised(request)
        if (season := await self._asked_for(request, season_id=press.season_id)).over(self._now()):
            raise Declined(_("That season is over already. `/club season` shows how it ended."))
        require_permissions(request.interaction)
        self._news.crown_when_over(await self._seasons.end(season, self._now(), request.channel_id))
        await request.update(_("{season} is over.").format(season=bold(season.name)))

    @button(ExportSeason)
    async def export(self, request: Request, press: ExportSeason) -> None:
        club, season = (
            await self._organised(request),
            await self._asked_for(request, season_id=press.season_id),
        )
        with request.heavy_work():
            table = await self._table(season)
            await request.reply(await asyncio.to_thread(screens.results_file, season, table, club.zone))

    async def _start(
        self, request: Request, typed: str, last_day: str | None, only_tournaments: bool, best: int | None
    ) -> None:
        club, now = await self._organised(request), self._now()
        require_permissions(request.interaction)
        if not (name := one_line(typed)):
            raise Declined(_("A season needs a name, as in `start:Winter league`."))
        every = await self._seasons.of_server(request.guild_id)
        if every and not every[-1].over(now):
            raise Declined(_(_ONE_AT_A_TIME))
        if any(_key(other.name) == _key(name) for other in every):
            taken = _(
                "There has been a season called {name}. Choose another name, so that both can be found."
            )
            raise Declined(taken.format(name=bold(name)))
        day = await asyncio.to_thread(read_last_day, last_day, day_at(now, club.zone)) if last_day else None
        ends_at = end_of(day, club.zone) if day else None
        new = Season(0, request.guild_id, request.channel_id, name, now, ends_at, only_tournaments, best)
        try:
            self._news.announce(await self._seasons.start(new), club.zone)
        except Conflict:
            raise Declined(_(_ONE_AT_A_TIME)) from None
        begun = _("{season} has begun. Its standings will be posted after each game that counts.")
        await request.reply(begun.format(season=bold(name)))

    async def _show_player(self, request: Request, name: str | None, user_id: int) -> None:
        season = await self._asked_for(request, name)
        table = await self._table(season)
        row = next((row for row, standing in enumerate(table) if standing.user_id == user_id), None)
        if row is None:
            none = _("<@{person}> has no result in {season}.")
            raise Declined(none.format(person=user_id, season=bold(season.name)))
        await request.reply(screens.results_of_one(season, table, row, 0))

    async def _asked_for(self, request: Request, name: str | None = None, season_id: int = 0) -> Season:
        return _chosen(await self._seasons.of_server(request.guild_id), request, name, season_id)

    async def _running(self, request: Request) -> Season:
        if (latest := await self._asked_for(request)).over(self._now()):
            raise Declined(_(_NONE_RUNNING))
        return latest

    async def _table(self, season: Season) -> list[SeasonStanding]:
        return standings(season, await self._seasons.results(season))

    async def _organised(self, request: Request) -> Club:
        club = await self._clubs.get(request.guild_id)
        if not may_organise(request.interaction, club):
            raise Declined(
                _("That is for an organiser, who has Manage Server, Manage Events or the director role.")
            )
        return club


def _chosen(every: Sequence[Season], request: Request, name: str | None, season_id: int) -> Season:
    """Finds a season by its name or a part of it, or else by the button, or else takes the latest."""
    if request.in_dm:
        raise Declined(_("Each server has its own seasons, so ask in one."))
    if not every:
        raise Declined(
            _("This server has had no season. An organiser can start one with `/club season start:`.")
        )
    if name is None:
        return _pressed(every, request, season_id) if season_id else every[-1]
    alike = [season for season in every if _key(name) in _key(season.name)]
    found = [season for season in alike if _key(season.name) == _key(name)] or alike
    if len(found) == 1:
        return found[0]
    sentence = _("That could be {names}. Say which.") if found else _("No season has that name. Try {names}.")
    raise Declined(
        sentence.format(names=listing([bold(each.name) for each in (found or every)[-_SUGGESTED:]]))
    )


def _pressed(every: Sequence[Season], request: Request, season_id: int) -> Season:
    season = next((each for each in every if each.id == season_id), None)
    if season is None:
        raise Denied(Denial.LOST_BUTTON)
    request.require_posted_in(season.era)
    return season


def _key(name: str) -> str:
    return look_of(one_line(name))
