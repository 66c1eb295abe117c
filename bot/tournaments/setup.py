"""Adds `/tournament`, and all that runs and announces a tournament, to the bot."""

from bot.common.bus import Bus
from bot.common.words.language import speaking
from bot.discord_io.outgoing.transport import now
from bot.table.parts import Parts
from bot.tournaments.announcements import TournamentAnnouncements
from bot.tournaments.calendar import Calendar
from bot.tournaments.creating import CreationHandlers
from bot.tournaments.directing import DirectorHandlers
from bot.tournaments.entering import EntryHandlers
from bot.tournaments.keeper import CardKeeper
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
    tournaments = TournamentRegistry(stored, parts.registry, parts.context, events, parts.rng)
    parts.context.play_directed, parts.context.refresh_directed = tournaments.play_at, tournaments.refresh_at
    parts.links.tournament_of = tournaments.tournament_of

    table_threads = TableThreads(
        tournaments, parts.registry, parts.opened_threads, transport, background, client.was_removed_from
    )
    table_threads.listen(parts.events)
    SeatAnnouncements(transport, background, parts.pace).listen(parts.events, parts.publisher.events, events)
    calendar, results = Calendar(tournaments, transport, client.can_add_event), parts.tournament_results
    cards = CardKeeper(
        tournaments, transport, calendar, parts.avatars, parts.languages, background, parts.pace, results
    )
    cards.listen(events)
    TournamentAnnouncements(transport, background).listen(events)

    parts.router.add(
        CreationHandlers(tournaments, parts.clubs, Setups(parts.database), now),
        DirectorHandlers(tournaments, parts.clubs, parts.rng),
        EntryHandlers(tournaments, parts.clubs, parts.people, parts.rng),
    )
    return tournaments, cards
