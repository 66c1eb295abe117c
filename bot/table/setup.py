"""Adds the table's own listeners, commands and buttons to the bot."""

from bot.discord_io.outgoing.transport import now, steady
from bot.table.features.bankroll.handlers import BankrollHandlers
from bot.table.features.guide.handlers import GuideHandlers
from bot.table.features.history.handlers import HistoryHandlers
from bot.table.features.home_rules.handlers import HomeRuleHandlers
from bot.table.features.home_rules.reveals import RevealHandlers
from bot.table.features.hosting.announcements import Announcements
from bot.table.features.hosting.changes import HostChangeHandlers
from bot.table.features.hosting.handlers import HostingHandlers
from bot.table.features.lobby.early_exits import EarlyExits
from bot.table.features.lobby.handlers import LobbyHandlers
from bot.table.features.play.handlers import PlayHandlers
from bot.table.features.play.pings import Pings
from bot.table.features.prizes.announcements import PrizeAnnouncements
from bot.table.features.prizes.handlers import DealHandlers
from bot.table.features.scores.handlers import ScoreHandlers
from bot.table.features.scores.standings import final_standings
from bot.table.features.seat_message.handlers import SeatMessageHandlers
from bot.table.features.seat_message.mail import CardMail
from bot.table.features.seats.departures import Departures
from bot.table.features.seats.handlers import SeatHandlers
from bot.table.features.seats.notices import SeatNotices
from bot.table.features.table_settings.handlers import TableSettingsHandlers
from bot.table.features.table_settings.lobbies import Lobbies
from bot.table.features.threads.handlers import ThreadHandlers
from bot.table.features.threads.keeper import ThreadKeeper
from bot.table.features.threads.moving import MoveHandlers
from bot.table.features.verify.cuts import CutHandlers
from bot.table.features.verify.handlers import VerifyHandlers
from bot.table.parts import Parts
from bot.table.requests.settings_owners import LOBBY
from bot.table.requests.threads import Threads
from bot.table.running.proofs import Proofs
from bot.table.storage.leaderboard import Leaderboard
from bot.table.storage.past_hands import PastHands


def setup(parts: Parts) -> None:
    _listen_to_play(parts)
    threads = Threads(parts.opened_threads, parts.transport, parts.background)
    moving = MoveHandlers(
        threads, parts.publisher, parts.transport, parts.notes, parts.client.can_open_thread
    )
    moving.listen(parts.publisher.events)
    _keep_threads(parts)
    database, games, people, clubs = parts.database, parts.games, parts.people, parts.clubs
    registry, rng = parts.registry, parts.rng
    parts.links.settings_owners[LOBBY] = lobbies = Lobbies(registry, parts.transport, parts.background)
    lobbies.listen(parts.events)
    parts.router.add(
        LobbyHandlers(registry, clubs, people, parts.publisher, threads, rng, steady),
        TableSettingsHandlers(parts.links.settings_owners, clubs),
        moving,
        ThreadHandlers(threads, people, rng),
        BankrollHandlers(parts.bank, clubs, now),
        HostingHandlers(now, parts.publisher.crowded),
        HostChangeHandlers(rng),
        SeatHandlers(registry, people, rng, parts.publisher.crowded),
        PlayHandlers(registry, people, parts.painter, parts.notes, parts.links),
        DealHandlers(parts.links),
        HomeRuleHandlers(people),
        RevealHandlers(games, parts.painter, parts.transport),
        SeatMessageHandlers(parts.seat_messages),
        HistoryHandlers(games, PastHands(database), parts.links),
        CutHandlers(),
        VerifyHandlers(Proofs(games)),
        ScoreHandlers(games, Leaderboard(database), clubs, parts.score_charts, parts.links, now),
        GuideHandlers(parts.chart_thread),
    )


def _listen_to_play(parts: Parts) -> None:
    """Joins the listeners, which hear each event in this order."""
    registry, people, background = parts.registry, parts.people, parts.background
    transport, painter, notes, dms = parts.transport, parts.painter, parts.notes, parts.dms
    played, shown, seat_messages = parts.events, parts.publisher.events, parts.seat_messages
    seat_messages.listen(played, shown)
    CardMail(registry, parts.games, people, seat_messages, painter, notes, dms, background).listen(shown)
    Pings(registry, people, transport, background).listen(played, shown)
    Departures(registry, transport, background).listen(played)
    SeatNotices(notes, dms, background).listen(played)
    EarlyExits(notes, background).listen(played)
    Announcements(transport, background, parts.publisher.crowded).listen(played)
    PrizeAnnouncements(parts.links, transport, background, parts.pace).listen(played)


def _keep_threads(parts: Parts) -> None:
    opened, transport, background = parts.opened_threads, parts.transport, parts.background
    keeper = ThreadKeeper(parts.registry, opened, transport, parts.languages, background, final_standings)
    keeper.listen(parts.events, parts.publisher.events)
    parts.at_start.append(keeper.restore)
