"""Gives each feature's handlers what they need. The router finds their commands and buttons."""

from bot.app.wiring.listeners import Listeners
from bot.app.wiring.parts import Parts
from bot.coaching.handlers import CoachingHandlers
from bot.coaching.odds.handlers import OddsHandlers
from bot.coaching.progress import ProgressCharts
from bot.coaching.replay.handlers import ReplayHandlers
from bot.coaching.solving.handlers import SolveHandlers
from bot.discord_io.outgoing.transport import now, steady
from bot.practice.links import LinksToPractice
from bot.practice.puzzle_stock import PuzzleStock
from bot.practice.setup import practice_handlers
from bot.practice.starting_hands.handlers import StartingHandHandlers
from bot.practice.storage.ratings import Ratings
from bot.privacy.forgetting import Forgetting
from bot.privacy.handlers import PrivacyHandlers
from bot.seasons.handlers import SeasonHandlers
from bot.seasons.storage import count_in_season
from bot.settings.club.handlers import ClubHandlers
from bot.settings.preferences.handlers import PreferenceHandlers
from bot.table.features.bankroll.handlers import BankrollHandlers
from bot.table.features.guide.handlers import GuideHandlers
from bot.table.features.history.handlers import HistoryHandlers
from bot.table.features.home_rules.handlers import HomeRuleHandlers
from bot.table.features.home_rules.reveals import RevealHandlers
from bot.table.features.hosting.handlers import HostingHandlers
from bot.table.features.lobby.handlers import LobbyHandlers
from bot.table.features.play.handlers import PlayHandlers
from bot.table.features.scores.charts import Charts
from bot.table.features.scores.handlers import ScoreHandlers
from bot.table.features.seat_message.handlers import SeatMessageHandlers
from bot.table.features.seats.handlers import SeatHandlers
from bot.table.features.threads.handlers import ThreadHandlers
from bot.table.features.verify.cuts import CutHandlers
from bot.table.features.verify.handlers import VerifyHandlers
from bot.table.requests.links import Links
from bot.table.running.proofs import Proofs
from bot.table.storage.leaderboard import Leaderboard
from bot.table.storage.past_hands import PastHands
from bot.tournaments.creating import CreationHandlers
from bot.tournaments.directing import DirectorHandlers
from bot.tournaments.entering import EntryHandlers
from bot.tournaments.storage.setups import Setups


def build_handlers(parts: Parts, listeners: Listeners) -> list[object]:
    database, games, people, clubs = parts.database, parts.games, parts.people, parts.clubs
    registry, tournaments, rng = parts.registry, parts.tournaments, parts.rng
    charts, links = Charts(parts.chart_thread), Links()
    progress = ProgressCharts(parts.grades, links, parts.chart_thread)
    season_tables = SeasonHandlers(parts.seasons, clubs, listeners.season_news, parts.chart_thread, now)
    parts.games.counters.append(count_in_season)
    links.practice, links.seasons = LinksToPractice(Ratings(database)), season_tables
    caches = charts.forget, parts.avatars.forget, people.changed
    forgetting = Forgetting(database, registry, tournaments, parts.bank, parts.scrubber, *caches)
    stock = PuzzleStock(parts.background, rng, parts.spare)
    return [
        LobbyHandlers(registry, clubs, people, parts.publisher, listeners.threads, rng, steady),
        ThreadHandlers(listeners.threads, people, rng),
        ClubHandlers(clubs, parts.languages, parts.publisher),
        BankrollHandlers(parts.bank, clubs, now),
        CreationHandlers(tournaments, clubs, Setups(database), now),
        DirectorHandlers(tournaments, clubs, rng),
        EntryHandlers(tournaments, clubs, people, rng),
        HostingHandlers(now),
        SeatHandlers(registry, people, rng),
        PlayHandlers(registry, people, parts.painter, parts.notes),
        HomeRuleHandlers(people),
        RevealHandlers(games, parts.painter, parts.transport),
        SeatMessageHandlers(listeners.seat_messages),
        CoachingHandlers(listeners.coach, registry, parts.grader, parts.grades, progress, links),
        HistoryHandlers(games, PastHands(database)),
        ReplayHandlers(parts.grader, parts.grades, people, parts.avatars),
        SolveHandlers(steady),
        CutHandlers(),
        VerifyHandlers(Proofs(games)),
        ScoreHandlers(games, tournaments.tournament, Leaderboard(database), clubs, charts, links, now),
        season_tables,
        PreferenceHandlers(people, parts.publisher),
        PrivacyHandlers(forgetting),
        GuideHandlers(parts.chart_thread),
        *practice_handlers(database, games, people, registry, stock, rng, now),
        StartingHandHandlers(people, parts.chart_thread),
        OddsHandlers(parts.advice_thread),
    ]
