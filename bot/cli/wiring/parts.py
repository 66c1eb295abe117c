"""Holds what the features share: storage, the services that run games, and the way out to Discord."""

from random import Random

from bot.cli.wiring.screens import SCREENS
from bot.config import Config
from bot.discord_ui.delivery.avatars import Avatars
from bot.discord_ui.delivery.languages import Languages
from bot.discord_ui.delivery.notes import Notes
from bot.discord_ui.delivery.painter import Painter
from bot.discord_ui.delivery.private import DirectMessages
from bot.discord_ui.delivery.publisher import Publisher
from bot.discord_ui.delivery.transport import Transport, now, steady
from bot.discord_ui.features.restoring.channels import ChannelReader
from bot.discord_ui.features.seat_message.dm_table import DmTable
from bot.discord_ui.features.seat_message.panels import Panels
from bot.discord_ui.gateway.client import Client
from bot.domain.events import NeedsShowing
from bot.domain.session import Session
from bot.domain.tournaments.club_tournament import ClubTournament
from bot.services.autoplay import Autoplay, DeckSource
from bot.services.background import Background, QuickWork, Worker
from bot.services.bus import Bus
from bot.services.grading import Grader
from bot.services.handover import Handover
from bot.services.recovery import Recovery
from bot.services.registry import Registry
from bot.services.reports import DeliveryReports
from bot.services.retention import Retention
from bot.services.runner import RunnerContext
from bot.services.scrubbing import Scrubber
from bot.services.tournaments.registry import TournamentRegistry
from bot.services.worker_process import WorkerProcess
from bot.storage.bankroll.bank import Bank
from bot.storage.database import Database
from bot.storage.games import Games
from bot.storage.grades import Grades
from bot.storage.removal.departed import DepartedServers
from bot.storage.restoring.marks import RestoreMarks
from bot.storage.scores.seasons import Seasons
from bot.storage.settings.clubs import Clubs
from bot.storage.settings.people import People
from bot.storage.tournaments.store import StoredTournaments
from bot.words.language import speaking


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
