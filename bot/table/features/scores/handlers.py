"""Handles `/scores`, for one game or the leaderboard, and `/holdem strike`."""

from collections.abc import Callable
from dataclasses import replace

from discord.app_commands import Choice, choices, describe

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import N_, _
from bot.common.words.text import sentences
from bot.discord_io.incoming.routes import EARLIER_GAME, SEASON_NAME, Number, SeasonName, button, command
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import Scores, ShowLeaderboard
from bot.table.features.scores.charts import Charts
from bot.table.features.scores.hand_by_hand import ScoresPage, scores_page
from bot.table.features.scores.leaderboard import leaderboard_post
from bot.table.features.scores.tally import ExportTally, tally_file
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.rules.scores.ranking import FRIENDS_LADDERS, SOLO_LADDERS
from bot.table.storage.clubs import Clubs
from bot.table.storage.games import Games
from bot.table.storage.leaderboard import Leaderboard
from bot.table.words.periods import Period

_PERIODS = {
    "all time": Period.ALL_TIME,
    "this month": Period.THIS_MONTH,
    "last 24 hours": Period.LAST_24_HOURS,
}
_THE_SEASON = "this season"


class ScoreHandlers:
    def __init__(
        self,
        games: Games,
        leaderboard: Leaderboard,
        clubs: Clubs,
        charts: Charts,
        links: Links,
        now: Callable[[], float],
    ) -> None:
        self._clubs, self._links = clubs, links
        self._games, self._leaderboard, self._charts, self._now = games, leaderboard, charts, now

    @command("scores", N_("Everyone's chips after each hand, or the server's leaderboard"))
    @choices(leaderboard=[Choice(name=value, value=value) for value in (*_PERIODS, _THE_SEASON)])
    @describe(
        leaderboard=N_("Show the server's leaderboard for this time"),
        solo=N_("Show the leaderboard of solo practice against the computers"),
        game=EARLIER_GAME,
        season=SEASON_NAME,
    )
    async def scores(
        self,
        request: Request,
        leaderboard: str | None = None,
        solo: bool = False,
        game: Number | None = None,
        season: SeasonName | None = None,
    ) -> None:
        if season or leaderboard == _THE_SEASON:
            await self._links.seasons.show(request, season)
        elif leaderboard or solo:
            await self._show_leaderboard(request, _PERIODS[leaderboard or "all time"], solo)
        else:
            try:
                await self.hand_by_hand(request, game)
            except Denied as refusal:
                if refusal.denial is not Denial.NO_GAME or not await self._season_buttons(request):
                    raise
                await self._links.seasons.show(request)

    @button(ScoresPage)
    async def turn_page(self, request: Request, press: ScoresPage) -> None:
        await self.hand_by_hand(request, page=press.page)

    @button(Scores)
    async def hand_by_hand(self, request: Request, game_id: int | None = None, page: int = 0) -> None:
        with request.heavy_work():
            session = await request.session(game_id, begun=True)
            view, stacks = session.public, await self._games.holdings(session)
            tournament = await self._links.tournament_of(view)
            post = scores_page(view, stacks, page, reader=request.user.id, tournament=tournament)
            post = await self._with_season(request, post)
            chart = self._charts.ready(view.id, stacks)
            sent = await request.update(
                replace(post, picture=chart)
            )  # The figures do not wait for the chart.
            if stacks and not chart:
                await request.update(replace(post, picture=await self._charts.draw(view, stacks)), sent)

    @button(ExportTally)
    async def export_tally(self, request: Request) -> None:
        await request.reply(tally_file((await request.session()).public))

    @button(ShowLeaderboard)
    async def turn_leaderboard(self, request: Request, press: ShowLeaderboard) -> None:
        await self._show_leaderboard(request, press.period, press.solo)

    @command("holdem strike", N_("Strike a finished game from the leaderboard (Manage Messages)"))
    @describe(game=N_("The number under its standings"), undo=N_("Make a struck game count again"))
    async def strike(self, request: Request, game: Number, undo: bool = False) -> None:
        if not request.user.moderator:
            raise Declined(_("Only someone with Manage Messages can strike a game. Ask a moderator."))
        if not await self._leaderboard.strike(request.guild_id, game, struck=not undo):
            raise Declined(
                _("No game of that number counts in this server. Each game's number is under its standings.")
            )
        done = (
            _("Game {number} counts again.") if undo else _("Game {number} is struck from the leaderboard.")
        )
        has_seasons = await self._season_buttons(request)
        recounted = _("If it was part of a season, that has been recounted.") if has_seasons else ""
        await request.reply(sentences(done.format(number=game), recounted))

    async def _show_leaderboard(self, request: Request, period: Period, solo: bool) -> None:
        if request.in_dm:
            raise Declined(
                _("Each server has its own leaderboard, so ask in one. `/holdem stats` has your own record.")
            )
        ladders = SOLO_LADDERS if solo else FRIENDS_LADDERS
        since = period.start(self._now(), (await self._clubs.get(request.guild_id)).zone)
        standings = await self._leaderboard.standings(request.guild_id, ladders, since)
        post = leaderboard_post(standings, period, solo=solo, user_id=request.user.id)
        await request.update(await self._with_season(request, post))

    async def _with_season(self, request: Request, post: Post) -> Post:
        if not (season := await self._season_buttons(request)):
            return post
        *above, last = post.rows
        return replace(post, rows=[*above, [*last, *season]])

    async def _season_buttons(self, request: Request) -> list[Button]:
        return await self._links.seasons.under_scores(request.guild_id)
