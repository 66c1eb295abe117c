"""Works out how much of a process's capacity a tournament takes."""

from math import ceil

from bot.table.rules.capacity import Load, load_of_tables
from bot.tournaments.rules.club_tournament import ClubTournament
from engine.tournament.tournament import Hold


def load_of_tournament(tournament: ClubTournament) -> Load:
    """Returns a tournament's load.

    It holds none while it waits for a person, so that only a person's move can add to it.
    """
    state = tournament.state
    waiting = tournament.idle or state.standstill is Hold.RE_ENTRY
    tables = () if waiting or state.ending else state.tables.values()
    people = [sum(not player.computer for player in table.players) for table in tables]
    return load_of_tables(tournament.guild_id, tournament.director, people)


def least_load(tournament: ClubTournament) -> Load:
    """Returns the least load of a tournament that has yet to start."""
    rules = tournament.plan.format
    tables = (
        1 if tournament.plan.cash else ceil(max(rules.fill_to, rules.least_entrants) / rules.settings.seats)
    )
    return Load(tournament.guild_id, tournament.director, tables, tables)
