"""Gives each feature's handlers what they need. The router finds their commands and buttons."""

from bot.cli.wiring.listeners import Listeners
from bot.cli.wiring.parts import Parts
from bot.discord_ui.delivery.transport import now, steady
from bot.discord_ui.features.bankroll.handlers import BankrollHandlers
from bot.discord_ui.features.club.handlers import ClubHandlers
from bot.discord_ui.features.coaching.handlers import CoachingHandlers
from bot.discord_ui.features.coaching.progress import ProgressCharts
from bot.discord_ui.features.guide.handlers import GuideHandlers
from bot.discord_ui.features.history.handlers import HistoryHandlers
from bot.discord_ui.features.home_rules.handlers import HomeRuleHandlers
from bot.discord_ui.features.home_rules.reveals import RevealHandlers
from bot.discord_ui.features.hosting.handlers import HostingHandlers
from bot.discord_ui.features.lobby.handlers import LobbyHandlers
from bot.discord_ui.features.odds.handlers import OddsHandlers
from bot.discord_ui.features.play.handlers import PlayHandlers
from bot.discord_ui.features.practice.handlers import practice_handlers
from bot.discord_ui.features.practice.links import LinksToPractice
from bot.discord_ui.features.preferences.handlers import PreferenceHandlers
from bot.discord_ui.features.privacy.handlers import PrivacyHandlers
from bot.discord_ui.features.replay.handlers import ReplayHandlers
from bot.discord_ui.features.scores.charts import Charts
from bot.discord_ui.features.scores.handlers import ScoreHandlers
from bot.discord_ui.features.seasons.handlers import SeasonHandlers
from bot.discord_ui.features.seat_message.handlers import SeatMessageHandlers
from bot.discord_ui.features.seats.handlers import SeatHandlers
from bot.discord_ui.features.solving.handlers import SolveHandlers
from bot.discord_ui.features.starting_hands.handlers import StartingHandHandlers
from bot.discord_ui.features.threads.handlers import ThreadHandlers
from bot.discord_ui.features.tournaments.creating import CreationHandlers
from bot.discord_ui.features.tournaments.directing import DirectorHandlers
from bot.discord_ui.features.tournaments.entering import EntryHandlers
from bot.discord_ui.features.verify.cuts import CutHandlers
from bot.discord_ui.features.verify.handlers import VerifyHandlers
from bot.discord_ui.gateway.links import Links
from bot.services.forgetting import Forgetting
from bot.services.proofs import Proofs
from bot.services.puzzle_stock import PuzzleStock
from bot.storage.past_hands import PastHands
from bot.storage.practice.ratings import Ratings
from bot.storage.scores.leaderboard import Leaderboard
from bot.storage.scores.seasons import count_in_season
from bot.storage.settings.setups import Setups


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
