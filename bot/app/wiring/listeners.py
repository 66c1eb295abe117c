"""Joins each feature's listeners to the events that they hear. They hear them in this order."""

from bot.app.wiring.parts import Parts
from bot.coaching.coach import Coach
from bot.discord_io.outgoing.transport import now
from bot.seasons.news import SeasonNews
from bot.table.features.hosting.announcements import Announcements
from bot.table.features.lobby.early_exits import EarlyExits
from bot.table.features.play.pings import Pings
from bot.table.features.scores.standings import final_standings
from bot.table.features.seat_message.keeper import SeatMessages
from bot.table.features.seat_message.mail import CardMail
from bot.table.features.seats.departures import Departures
from bot.table.features.seats.notices import SeatNotices
from bot.table.features.threads.keeper import ThreadKeeper
from bot.table.features.threads.threads import Threads
from bot.table.storage.threads import OpenedThreads
from bot.tournaments.announcements import TournamentAnnouncements
from bot.tournaments.calendar import Calendar
from bot.tournaments.keeper import CardKeeper
from bot.tournaments.tables.seat_announcements import SeatAnnouncements
from bot.tournaments.tables.table_threads import TableThreads


class Listeners:
    """Creates the listeners, and keeps those that a handler also uses or that restore something at
    start-up.
    """

    def __init__(self, parts: Parts) -> None:
        self._opened = OpenedThreads(parts.database)
        self._at_every_table(parts)
        self._in_threads(parts)
        self._in_a_club(parts)

    def _at_every_table(self, parts: Parts) -> None:
        registry, people, background = parts.registry, parts.people, parts.background
        transport, painter, notes, dms = parts.transport, parts.painter, parts.notes, parts.dms
        played, shown = parts.events, parts.publisher.events
        self.seat_messages = seat_messages = SeatMessages(
            registry, people, parts.publisher, painter, notes, parts.panels, background
        )
        seat_messages.listen(played, shown)
        CardMail(registry, parts.games, people, seat_messages, painter, notes, dms, background).listen(shown)
        Pings(registry, people, transport, background).listen(played, shown)
        self.coach = Coach(registry, people, seat_messages, notes, dms, parts.advice_thread, background)
        self.coach.listen(played, shown)
        Departures(registry, transport, background).listen(played)
        SeatNotices(notes, dms, background).listen(played)
        EarlyExits(notes, background).listen(played)
        Announcements(transport, background).listen(played)

    def _in_threads(self, parts: Parts) -> None:
        transport, background, shown = parts.transport, parts.background, parts.publisher.events
        self.threads = Threads(self._opened, transport, parts.notes, background, parts.client.can_open_thread)
        self.threads.listen(shown)
        self.thread_keeper = ThreadKeeper(
            parts.registry, self._opened, transport, parts.languages, background, final_standings
        )
        self.thread_keeper.listen(parts.events, shown)

    def _in_a_club(self, parts: Parts) -> None:
        tournaments, transport, background = parts.tournaments, parts.transport, parts.background
        played, shown = parts.events, parts.publisher.events
        rooms = TableThreads(
            tournaments, parts.registry, self._opened, transport, background, parts.client.was_removed_from
        )
        rooms.listen(played)
        SeatAnnouncements(transport, background, parts.pace).listen(played, shown, parts.tournament_events)
        calendar = Calendar(tournaments, transport, parts.client.can_add_event)
        self.cards = CardKeeper(
            tournaments, transport, calendar, parts.avatars, parts.languages, background, parts.pace
        )
        self.cards.listen(parts.tournament_events)
        TournamentAnnouncements(transport, background).listen(parts.tournament_events)
        self.season_news = SeasonNews(parts.seasons, transport, parts.languages, background, now)
        self.season_news.listen(shown, self.cards.events)
