"""Posts a season's standings after each game, or why the game did not count, and its champion at the end.

Standings and a champion are saved as due with their cause, and cleared once posted, so a crash loses neither.
"""

import logging
from collections.abc import Callable, Hashable
from functools import partial

from bot.common.background import Background, Job
from bot.common.bus import Bus
from bot.common.storage.errors import StorageError
from bot.common.words.language import speaking
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe, is_refusal
from bot.seasons import screens
from bot.seasons.rules import Season, placings_in, standings, why_left_out
from bot.seasons.storage import Seasons
from bot.table.publishing.events import AllPosted
from bot.table.publishing.languages import Languages
from bot.table.rules.scores.finished import FinishedGame, finished_game
from bot.table.rules.session import PublicView

log = logging.getLogger(__name__)

RETRY = 30  # Seconds.


class SeasonNews:
    def __init__(
        self,
        seasons: Seasons,
        transport: Transport,
        languages: Languages,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        self._seasons, self._transport, self._background, self._now = seasons, transport, background, now
        self._languages = languages

    def listen(self, deliveries: Bus[PublicView], tournaments: Bus[FinishedGame]) -> None:
        deliveries.listen(AllPosted, self._game_over)
        tournaments.listen(AllPosted, self._report)

    async def restore(self, ours: Callable[[int], bool]) -> None:
        for game_id, guild_id in (await self._seasons.games_untold()).items():
            if ours(guild_id):
                self.post_standings(game_id)
        for season in await self._seasons.uncrowned():
            if ours(season.guild_id):
                self.crown_when_over(season)

    def announce(self, season: Season, zone: str) -> None:
        key, screen = ("new season", season.id), partial(screens.opening, zone=zone)
        self._keep_trying(0, key, partial(self._send, season, season.channel_id, screen, key))
        self.crown_when_over(season)

    def post_standings(self, game_id: int) -> None:
        """Posts the season's standings, if the game counted."""
        self._keep_trying(0, ("standings", game_id), partial(self._post_standings, game_id))

    def crown_when_over(self, season: Season) -> None:
        if season.ends_at is not None:
            wait = season.ends_at - self._now()
            self._keep_trying(wait, ("champion", season.id), partial(self._crown, season.id))

    def _game_over(self, view: PublicView, posted: AllPosted) -> None:
        if view.game.hands_played and view.game.standalone and not (view.in_dm or view.practice):
            self._report(finished_game(view), posted)

    def _report(self, game: FinishedGame, _posted: AllPosted) -> None:
        self.post_standings(game.id)
        self._keep_trying(0, ("left out", game.id), partial(self._say_if_left_out, game))

    async def _say_if_left_out(self, game: FinishedGame) -> None:
        placings = placings_in(game.game)
        for season in await self._seasons.of_server(game.guild_id):
            running = season.starts_at <= game.ended_at and not season.over(game.ended_at)
            if running and (why := why_left_out(season, placings, tournament=game.tournament)):
                screen = partial(screens.left_out, game_id=game.id, why=why)
                await self._send(season, game.channel_id, screen, ("left out", game.id))

    async def _post_standings(self, game_id: int) -> None:
        if due := await self._seasons.standings_due(game_id):
            season, channel_id = due
            table = standings(season, await self._seasons.results(season))
            screen = partial(screens.after_game, table=table, game_id=game_id)
            await self._send(season, channel_id, screen, ("standings", game_id))
            await self._seasons.note_told(game_id)

    async def _crown(self, season_id: int) -> None:
        """Announces a season's champion.

        It reads the season again, since another process may have done so.
        """
        season = next((each for each in await self._seasons.uncrowned() if each.id == season_id), None)
        if season and not season.over(self._now()):  # The machine's clock has been set back.
            self.crown_when_over(season)
        elif season:
            table = standings(season, await self._seasons.results(season))
            screen = partial(screens.champion, table=table)
            await self._send(season, season.channel_id, screen, ("champion", season.id))
            await self._seasons.note_crowned(season)

    async def _send(
        self, season: Season, channel_id: int, screen: Callable[[Season], Post], once: Hashable
    ) -> None:
        with speaking(self._languages.of_server(season.guild_id)):
            post = screen(season)
        try:
            await self._transport.send(channel_id, post, once=once)
        except FAILURES as error:
            if not is_refusal(error):
                raise
            log.warning("Channel %s: news of a season was refused (%s)", channel_id, describe(error))

    def _keep_trying(self, seconds: float, key: Hashable, job: Job) -> None:
        async def run() -> None:
            try:
                await job()
            except (*FAILURES, StorageError) as error:
                log.info("News of a season was not posted (%s); next try in %s s", describe(error), RETRY)
                self._keep_trying(RETRY, key, job)

        self._background.after(seconds, key, run)
