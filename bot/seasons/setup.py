"""Adds `/club season` to the bot, and counts each game that ends in its server's season."""

from bot.discord_io.outgoing.transport import now
from bot.seasons.handlers import SeasonHandlers
from bot.seasons.news import SeasonNews
from bot.seasons.storage import Seasons, count_in_season
from bot.table.parts import Parts


def setup(parts: Parts) -> None:
    seasons = Seasons(parts.database)
    parts.games.counters.append(count_in_season)
    news = SeasonNews(seasons, parts.transport, parts.languages, parts.background, now)
    news.listen(parts.publisher.events, parts.tournament_results)
    parts.at_start.append(news.restore)
    handlers = SeasonHandlers(seasons, parts.clubs, news, parts.chart_thread, now)
    parts.links.seasons = handlers
    parts.router.add(handlers)
