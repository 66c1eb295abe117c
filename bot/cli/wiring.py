"""Builds the parts of a running bot, and gives each what it needs."""

from functools import partial
from random import Random, SystemRandom

from bot.config import Config
from bot.discord_ui.delivery.avatars import Avatars
from bot.discord_ui.delivery.languages import Languages
from bot.discord_ui.delivery.notes import Notes
from bot.discord_ui.delivery.painter import Painter
from bot.discord_ui.delivery.private import DirectMessages
from bot.discord_ui.delivery.publisher import Publisher
from bot.discord_ui.delivery.screens import Screens
from bot.discord_ui.delivery.transport import GLOBAL_RATE, Transport, now, steady
from bot.discord_ui.features.bankroll.handlers import BankrollHandlers
from bot.discord_ui.features.club.handlers import ClubHandlers
from bot.discord_ui.features.coaching.coach import Coach
from bot.discord_ui.features.coaching.handlers import CoachingHandlers
from bot.discord_ui.features.coaching.progress import ProgressCharts
from bot.discord_ui.features.guide.handlers import GuideHandlers
from bot.discord_ui.features.history.handlers import HistoryHandlers
from bot.discord_ui.features.home_rules.handlers import HomeRuleHandlers
from bot.discord_ui.features.home_rules.reveals import RevealHandlers
from bot.discord_ui.features.hosting.announcements import Announcements
from bot.discord_ui.features.hosting.handlers import HostingHandlers
from bot.discord_ui.features.lobby.early_exits import EarlyExits
from bot.discord_ui.features.lobby.handlers import LobbyHandlers
from bot.discord_ui.features.lobby.screens import lobby
from bot.discord_ui.features.odds.handlers import OddsHandlers
from bot.discord_ui.features.play.handlers import PlayHandlers
from bot.discord_ui.features.play.pings import Pings
from bot.discord_ui.features.play.result import result
from bot.discord_ui.features.play.table import live_table, paused_table
from bot.discord_ui.features.practice.handlers import practice_handlers
from bot.discord_ui.features.preferences.handlers import PreferenceHandlers
from bot.discord_ui.features.replay.handlers import ReplayHandlers
from bot.discord_ui.features.scores.charts import Charts
from bot.discord_ui.features.scores.handlers import ScoreHandlers
from bot.discord_ui.features.scores.standings import final_standings
from bot.discord_ui.features.seasons.handlers import SeasonHandlers
from bot.discord_ui.features.seasons.news import SeasonNews
from bot.discord_ui.features.seat_message.dm_table import DmTable
from bot.discord_ui.features.seat_message.handlers import SeatMessageHandlers
from bot.discord_ui.features.seat_message.keeper import SeatMessages
from bot.discord_ui.features.seat_message.mail import CardMail
from bot.discord_ui.features.seat_message.panels import Panels
from bot.discord_ui.features.seats.departures import Departures
from bot.discord_ui.features.seats.handlers import SeatHandlers
from bot.discord_ui.features.seats.notices import SeatNotices
from bot.discord_ui.features.starting_hands.handlers import StartingHandHandlers
from bot.discord_ui.features.threads.handlers import ThreadHandlers
from bot.discord_ui.features.threads.keeper import ThreadKeeper
from bot.discord_ui.features.threads.threads import Threads
from bot.discord_ui.features.tournament_tables.rooms import Rooms
from bot.discord_ui.features.tournament_tables.screens import closed, held, seating
from bot.discord_ui.features.tournament_tables.ushers import Ushers
from bot.discord_ui.features.tournaments.announcements import NightAnnouncements
from bot.discord_ui.features.tournaments.calendar import Calendar
from bot.discord_ui.features.tournaments.creating import CreationHandlers
from bot.discord_ui.features.tournaments.directing import DirectorHandlers
from bot.discord_ui.features.tournaments.entering import EntrantHandlers
from bot.discord_ui.features.tournaments.keeper import Cards
from bot.discord_ui.features.verify.cuts import CutHandlers
from bot.discord_ui.features.verify.handlers import VerifyHandlers
from bot.discord_ui.features.verify.screens import new_fingerprint
from bot.discord_ui.gateway.client import Client, ShardedClient
from bot.discord_ui.gateway.router import Router
from bot.domain.events import NeedsShowing
from bot.domain.pages import Notice
from bot.domain.sealing.moves import next_deck
from bot.domain.session import Session
from bot.domain.tournaments.night import Night
from bot.services.autoplay import Autoplay, DeckSource
from bot.services.background import Background, QuickWork, Worker
from bot.services.bus import Bus
from bot.services.forgetting import Forgetting
from bot.services.grading import Grader
from bot.services.handover import Handover
from bot.services.proofs import Proofs
from bot.services.puzzle_stock import PuzzleStock
from bot.services.registry import Registry
from bot.services.reports import DeliveryReports
from bot.services.retention import Retention
from bot.services.runner import Director, Equipment
from bot.services.tournaments.nights import Nights
from bot.storage.bankroll.bank import Bank
from bot.storage.clubs import Clubs
from bot.storage.database import Database
from bot.storage.departed import DepartedServers
from bot.storage.games import Games
from bot.storage.grades import Grades
from bot.storage.leaderboard import Leaderboard
from bot.storage.past_hands import PastHands
from bot.storage.people import People
from bot.storage.practice.ratings import Ratings
from bot.storage.seasons import Seasons
from bot.storage.setups import Setups
from bot.storage.threads import OpenedThreads
from bot.storage.tournaments.nights import StoredNights
from bot.words.language import speaking

SCREENS = Screens(
    notices={
        Notice.LOBBY: lobby,
        Notice.PAUSED: paused_table,
        Notice.STANDINGS: final_standings,
        Notice.SEATING: seating,
        Notice.HELD: held,
        Notice.CLOSED: closed,
    },
    live_hand=live_table,
    result=result,
    fingerprint=new_fingerprint,
)


class App:
    def __init__(self, client: Client, config: Config, rate: float, rng: Random, decks: DeckSource) -> None:
        self._owns, pace = config.owns, config.holdem_pace

        self.database = database = Database(config.database_url)
        self.games, self.people = games, people = Games(database), People(database)
        grades, clubs = Grades(database), Clubs(database)
        bank = Bank(database, now)

        self._languages = languages = Languages(clubs, people)

        self.background = background = Background()
        self.events = events = Bus[Session](lambda session: languages.at(session.public))
        quick = QuickWork()
        autoplay = Autoplay(rng, now, people, quick, decks)
        equipment = Equipment(games, background, events, autoplay, now, pace, client.hears, self._director)
        self.registry = registry = Registry(equipment, config.holdem_max_tables)
        night_events: Bus[Night] = Bus(lambda night: speaking(languages.of_server(night.guild_id)))
        self.nights = nights = Nights(StoredNights(database, games), registry, equipment, night_events, rng)
        self.reports = DeliveryReports(registry, now)
        self.handover = Handover(registry, games, config.owns, nights)
        self.retention = Retention(
            DepartedServers(database),
            registry,
            bank,
            background,
            ours=config.owns,
            has_bot=client.is_in,
            now=now,
        )
        self._grader = Grader(games, grades, background, events, registry.running)
        advice_thread, chart_thread = Worker("advice"), Worker("charts")

        self.avatars = avatars = Avatars(background)
        transport, painter, notes = (
            Transport(client, steady, rate),
            Painter(SCREENS, avatars, quick),
            Notes(steady),
        )
        dms = DirectMessages(transport, people, now)
        panels = Panels()
        dm_table = DmTable(registry, games, people, painter, panels)
        self.publisher = publisher = Publisher(
            games, self.reports, transport, painter, dm_table.page, languages, background, now, pace
        )
        events.listen(NeedsShowing, lambda session, _event: publisher.show(session.public))

        seat_messages = SeatMessages(registry, people, publisher, painter, notes, panels, background)
        coach = Coach(registry, people, seat_messages, notes, dms, advice_thread, background)
        charts, progress = Charts(chart_thread), ProgressCharts(grades, Ratings(database), chart_thread)
        seat_messages.listen(events, publisher.events)
        CardMail(registry, games, people, seat_messages, painter, notes, dms, background).listen(
            publisher.events
        )
        Pings(registry, people, transport, background).listen(events, publisher.events)
        coach.listen(events, publisher.events)
        Departures(registry, transport, background).listen(events)
        SeatNotices(notes, dms, background).listen(events)
        EarlyExits(notes, background).listen(events)
        Announcements(transport, background).listen(events)

        opened = OpenedThreads(database)
        threads = Threads(opened, transport, notes, background, client.can_open_thread)
        threads.listen(publisher.events)
        self._thread_keeper = ThreadKeeper(
            registry, opened, transport, languages, background, final_standings
        )
        self._thread_keeper.listen(events, publisher.events)
        Rooms(nights, registry, opened, transport, background, client.is_in).listen(events)
        Ushers(transport, background, pace).listen(events, publisher.events, night_events)
        calendar = Calendar(nights, transport, client.can_add_event)
        self.cards = Cards(nights, transport, calendar, avatars, languages, background, pace)
        self.cards.listen(night_events)
        NightAnnouncements(transport, background).listen(night_events)

        seasons = Seasons(database)
        self._season_news = SeasonNews(seasons, transport, languages, background, now)
        self._season_news.listen(publisher.events, self.cards.events)
        season_tables = SeasonHandlers(seasons, clubs, self._season_news, chart_thread, now)

        self.router = Router(client.tree, registry, notes, publisher, self.reports, languages)
        for feature in (
            LobbyHandlers(registry, clubs, publisher, threads, rng, steady),
            ThreadHandlers(threads, rng),
            ClubHandlers(clubs, languages, publisher),
            BankrollHandlers(bank, clubs, now),
            CreationHandlers(nights, clubs, Setups(database), now),
            DirectorHandlers(nights, clubs, rng),
            EntrantHandlers(nights, clubs, rng),
            HostingHandlers(now),
            SeatHandlers(registry, rng),
            PlayHandlers(registry, people, painter, notes),
            HomeRuleHandlers(people),
            RevealHandlers(games, painter, transport),
            SeatMessageHandlers(seat_messages),
            CoachingHandlers(coach, registry, self._grader, grades, progress),
            HistoryHandlers(games, PastHands(database)),
            ReplayHandlers(self._grader, grades, people, avatars),
            CutHandlers(),
            VerifyHandlers(Proofs(games)),
            ScoreHandlers(games, nights, Leaderboard(database), charts, season_tables, now),
            season_tables,
            PreferenceHandlers(
                people,
                publisher,
                Forgetting(database, registry, nights, bank, charts.forget, avatars.forget, people.changed),
            ),
            GuideHandlers(chart_thread),
            *practice_handlers(database, games, people, registry, PuzzleStock(background, rng), rng, now),
            StartingHandHandlers(people, chart_thread),
            OddsHandlers(advice_thread),
        ):
            self.router.add(feature)

    def _director(self, night_id: int) -> Director:
        return self.nights.runner(night_id)

    async def start(self) -> None:
        await self.database.migrate()
        await self._languages.restore()
        await self.handover.restore()
        await self._grader.restore(self._owns)
        await self._thread_keeper.restore(self._owns)
        await self._season_news.restore(self._owns)


def make_client(
    config: Config, *, rate: float = GLOBAL_RATE, rng: Random | None = None, decks: DeckSource = next_deck
) -> Client:
    """For tests, `rng` replaces the system's randomness, and `decks` the sealed decks."""
    build = partial(App, config=config, rng=rng or SystemRandom(), decks=decks)
    if config.shard_count is None:
        return Client(config, partial(build, rate=rate))
    # The global limit is the bot's, so its processes share it.
    share = len(config.shards) / config.shard_count
    return ShardedClient(
        config, partial(build, rate=rate * share), shard_ids=config.shards, shard_count=config.shard_count
    )
