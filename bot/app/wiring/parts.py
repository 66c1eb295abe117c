"""Holds what the features share: storage, the services that run games, and the way out to Discord."""

from random import Random

from bot.app.client import Client
from bot.app.handover import Handover
from bot.app.wiring.screens import SCREENS
from bot.coaching.grading import Grader
from bot.coaching.storage.grades import Grades
from bot.common.background import Background, QuickWork, Worker
from bot.common.bus import Bus
from bot.common.config import Config
from bot.common.settings.people import People
from bot.common.storage.database import Database
from bot.common.words.language import speaking
from bot.common.worker_process import WorkerProcess
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.private import DirectMessages
from bot.discord_io.outgoing.transport import Transport, now, steady
from bot.privacy.retention import Retention
from bot.privacy.scrubbing import Scrubber
from bot.privacy.storage.departed import DepartedServers
from bot.seasons.storage import Seasons
from bot.table.features.seat_message.dm_table import DmTable
from bot.table.features.seat_message.panels import Panels
from bot.table.publishing.avatars import Avatars
from bot.table.publishing.languages import Languages
from bot.table.publishing.painter import Painter
from bot.table.publishing.publisher import Publisher
from bot.table.rules.events import NeedsShowing
from bot.table.rules.session import Session
from bot.table.running.autoplay import Autoplay, DeckSource
from bot.table.running.registry import Registry
from bot.table.running.reports import DeliveryReports
from bot.table.running.runner import RunnerContext
from bot.table.storage.bankroll.bank import Bank
from bot.table.storage.clubs import Clubs
from bot.table.storage.games import Games
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.storage.store import StoredTournaments
from bot.upkeep.channels import ChannelReader
from bot.upkeep.recovery import Recovery
from bot.upkeep.storage.marks import RestoreMarks


class Parts:
    def __init__(
        self,
        client: Client,
        config: Config,
        rate: float,
        rng: Random,
        decks: DeckSource,
        spare: Worker | WorkerProcess,
    ) -> None:
        self.spare = spare
        self.client, self.rng, self.pace = client, rng, config.holdem_pace
        self.background = Background()
        self.advice_thread, self.chart_thread, self._quick = Worker("advice"), Worker("charts"), QuickWork()
        self._build_storage(config)
        self.languages = Languages(self.clubs, self.people)
        self.transport = Transport(client, rate)
        self._build_services(config, decks)
        self._build_delivery()

    def _build_storage(self, config: Config) -> None:
        self.database = database = Database(config.database_url)
        self.games, self.people, self.clubs = Games(database), People(database), Clubs(database)
        self.grades, self.seasons, self.bank = Grades(database), Seasons(database), Bank(database, now)

    def _build_services(self, config: Config, decks: DeckSource) -> None:
        games, background, languages = self.games, self.background, self.languages
        self.events = Bus[Session](lambda session: languages.at(session.public))
        self.tournament_events = Bus[ClubTournament](
            lambda tournament: speaking(languages.of_server(tournament.guild_id))
        )
        autoplay = Autoplay(self.rng, now, self.people, self._quick, decks)
        context = RunnerContext(
            games,
            background,
            self.events,
            autoplay,
            now,
            self.pace,
            self.client.hears,
            lambda tournament_id, game_id, move: self.tournaments.runner(tournament_id).play(game_id, move),
            lambda tournament_id: self.tournaments.runner(tournament_id).refresh(),
        )
        self.registry = registry = Registry(context, config.holdem_max_tables)
        stored_tournaments = StoredTournaments(self.database, games)
        self.tournaments = TournamentRegistry(
            stored_tournaments, registry, context, self.tournament_events, self.rng
        )
        self.reports = DeliveryReports(registry, now)
        marks, channels = RestoreMarks(self.database), ChannelReader(self.transport)
        recovery = Recovery(context, stored_tournaments, marks, channels.progress, config.owns)
        self.handover = Handover(registry, games, config.owns, self.tournaments, recovery)
        self.scrubber = Scrubber(self.database, background)
        self.retention = Retention(
            DepartedServers(self.database),
            registry,
            self.bank,
            self.scrubber,
            background,
            ours=config.owns,
            has_bot=self.client.is_in,
            now=now,
        )
        self.grader = Grader(games, self.grades, background, self.events, self.spare, registry.running)

    def _build_delivery(self) -> None:
        self.avatars, self.notes, self.panels = Avatars(self.background), Notes(steady), Panels()
        self.painter = Painter(SCREENS, self.avatars, self._quick)
        self.dms = DirectMessages(self.transport, self.people, now)
        dm_table = DmTable(self.registry, self.games, self.people, self.painter, self.panels)
        self.publisher = Publisher(
            self.games,
            self.reports,
            self.transport,
            self.painter,
            dm_table.page,
            self.languages,
            self.background,
            now,
            self.pace,
        )
        self.events.listen(NeedsShowing, lambda session, _event: self.publisher.show(session.public))
