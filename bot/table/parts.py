"""Builds what every subject's `setup` is given: storage, what runs games, and the ways in and out."""

from collections.abc import Awaitable, Callable
from random import Random

from bot.common.background import Background, QuickWork, Worker
from bot.common.bus import Bus
from bot.common.config import Config
from bot.common.lag import LagMonitor
from bot.common.second_process import SecondProcess
from bot.common.settings.people import People
from bot.common.storage.database import Database
from bot.common.worker_process import NICEST, WorkerProcess
from bot.discord_io.incoming.client import BaseClient
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.private import DirectMessages
from bot.discord_io.outgoing.transport import Transport, now, steady
from bot.table.features.scores.charts import Charts
from bot.table.features.seat_message.dm_table import DmTable
from bot.table.features.seat_message.keeper import SeatMessages
from bot.table.features.seat_message.panels import Panels
from bot.table.publishing.avatars import Avatars
from bot.table.publishing.languages import Languages
from bot.table.publishing.painter import Painter
from bot.table.publishing.publisher import Publisher
from bot.table.publishing.screens import Screens
from bot.table.requests.links import Links
from bot.table.requests.router import Router
from bot.table.rules.events import NeedsShowing
from bot.table.rules.scores.finished import FinishedGame
from bot.table.rules.session import Session
from bot.table.running.autoplay import Autoplay, DeckSource
from bot.table.running.registry import Registry
from bot.table.running.reports import DeliveryReports
from bot.table.running.runner import RunnerContext
from bot.table.storage.bankroll.bank import Bank
from bot.table.storage.clubs import Clubs
from bot.table.storage.games import Games
from bot.table.storage.imported import ImportedHands
from bot.table.storage.threads import OpenedThreads

_SPARE_IDLE_SECONDS = 60


class Parts:
    def __init__(
        self,
        client: BaseClient,
        config: Config,
        rate: float,
        rng: Random,
        decks: DeckSource,
        screens: Screens,
        *,
        processes: bool,
    ) -> None:
        self.client, self.rng, self.pace, self.owns = client, rng, config.holdem_pace, config.owns
        self.background = Background()
        self.lag: LagMonitor = LagMonitor(lambda: len(self.registry.running))
        self.second_process = SecondProcess(WorkerProcess() if processes else None, self.lag)
        # It does the work that no table needs: uploads, leak reports and puzzles.
        self.spare = WorkerProcess(_SPARE_IDLE_SECONDS, NICEST) if processes else Worker("spare")
        self.chart_thread, quick = Worker("charts"), QuickWork()

        self.database = database = Database(config.database_url)
        self.games, self.people, self.clubs = Games(database), People(database), Clubs(database)
        self.bank, self.opened_threads = Bank(database, now), OpenedThreads(database)
        self.imported_hands = ImportedHands(database, now)
        self.languages = Languages(self.clubs, self.people)

        self.events = Bus[Session](lambda session: self.languages.at(session.public))
        self.context = RunnerContext(
            self.games,
            self.background,
            self.events,
            Autoplay(rng, now, self.people, quick, self.second_process, decks),
            now,
            self.pace,
            self.lag,
            client.hears,
        )
        self.registry = Registry(self.context, config.holdem_max_tables)
        self.reports = DeliveryReports(self.registry, now)

        self._build_delivery(rate, screens, quick)
        self.router = Router(
            client.tree,
            self.registry,
            self.notes,
            self.publisher,
            self.reports,
            self.languages,
            self.background,
        )

        # Subjects meet here, since they cannot import one another.
        self.links = Links()
        self.tournament_results = Bus[FinishedGame]()
        # Each is called once the games are running again, with a test of whether a server is this process's.
        self.at_start: list[Callable[[Callable[[int], bool]], Awaitable[None]]] = []
        # Each stops whatever work for a person would store more of them, before they are erased.
        self.before_forgetting: list[Callable[[int], Awaitable[None]]] = []

    def _build_delivery(self, rate: float, screens: Screens, quick: QuickWork) -> None:
        self.transport = Transport(self.client, rate)
        self.avatars, self.notes, panels = Avatars(self.background), Notes(steady), Panels()
        self.painter, self.score_charts = Painter(screens, self.avatars, quick), Charts(self.chart_thread)
        self.dms = DirectMessages(self.transport, self.people, now)
        dm_table = DmTable(self.registry, self.games, self.people, self.painter, panels)
        self.publisher = Publisher(
            self.games,
            self.reports,
            self.transport,
            self.painter,
            dm_table.page,
            self.languages,
            self.background,
            self.lag,
            now,
            self.pace,
        )
        self.events.listen(NeedsShowing, lambda session, _event: self.publisher.show(session.public))
        self.seat_messages = SeatMessages(
            self.registry, self.people, self.publisher, self.painter, self.notes, panels, self.background
        )
