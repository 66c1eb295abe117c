"""Adds `/tournament`, and all that runs and announces a tournament, to the bot."""

from bot.common.bus import Bus
from bot.common.words.language import speaking
from bot.discord_io.outgoing.transport import now
from bot.table.parts import Parts
from bot.table.requests.threads import Threads
from bot.tournaments.announcements import TournamentAnnouncements
from bot.tournaments.announcer import Announcer
from bot.tournaments.calendar import Calendar
from bot.tournaments.cash.following import CashFollower
from bot.tournaments.cash.opening import CashOpener
from bot.tournaments.creating import CreationHandlers
from bot.tournaments.directing import DirectorHandlers
from bot.tournaments.editing.announcements import EditAnnouncements
from bot.tournaments.editing.cash_options import cash_options
from bot.tournaments.editing.editor import Editor
from bot.tournaments.editing.handlers import EditHandlers
from bot.tournaments.entering import EntryHandlers
from bot.tournaments.keeper import CardKeeper
from bot.tournaments.list_announcements import ListAnnouncements
from bot.tournaments.mentions import Mentions
from bot.tournaments.planning import Times
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.storage.setups import Setups
from bot.tournaments.storage.store import StoredTournaments
from bot.tournaments.tables.seat_announcements import SeatAnnouncements
from bot.tournaments.tables.table_threads import TableThreads


def setup(parts: Parts) -> tuple[TournamentRegistry, CardKeeper]:
    """Gives back the registry of tournaments and the keeper of their cards, which the app also speaks to."""
    transport, background, client = parts.transport, parts.background, parts.client
    events = Bus[ClubTournament](lambda tournament: speaking(parts.languages.of_server(tournament.guild_id)))
    stored = StoredTournaments(parts.database, parts.games)
    threads = Threads(parts.opened_threads, transport, background)
    opener = CashOpener(parts, threads)
    tournaments = TournamentRegistry(stored, parts.registry, parts.context, events, parts.rng, opener.open)
    CashFollower(tournaments, parts.registry, background).listen(events, parts.events)
    parts.context.play_directed, parts.context.refresh_directed = tournaments.play_at, tournaments.refresh_at
    parts.links.tournament_of, parts.links.change_tournament = (
        tournaments.tournament_of,
        tournaments.change_at,
    )

    table_threads = TableThreads(
        tournaments, parts.registry, parts.opened_threads, transport, background, client.was_removed_from
    )
    table_threads.listen(parts.events)
    SeatAnnouncements(transport, background, parts.pace).listen(parts.events, parts.publisher.events, events)
    calendar, results = Calendar(tournaments, transport, client.can_add_event), parts.tournament_results
    cards = CardKeeper(
        tournaments,
        transport,
        calendar,
        Mentions(client),
        parts.avatars,
        parts.languages,
        background,
        parts.pace,
        results,
    )
    cards.listen(events)
    announcer = Announcer(transport, background)
    for announcements in TournamentAnnouncements, ListAnnouncements, EditAnnouncements:
        announcements(announcer).listen(events)

    times = Times(now)
    editor = Editor(tournaments, parts.clubs, now)
    parts.links.settings_owners |= cash_options(editor)
    parts.router.add(
        CreationHandlers(tournaments, parts.clubs, Setups(parts.database), times),
        EditHandlers(editor, parts.clubs, times),
        DirectorHandlers(tournaments, parts.clubs),
        EntryHandlers(tournaments, parts.registry, threads, parts.clubs, parts.people, parts.rng),
    )
    return tournaments, cards
