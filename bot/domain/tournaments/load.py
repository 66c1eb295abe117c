"""Works out how much of a process's capacity a tournament takes."""

from math import ceil

from bot.domain.capacity import Load, load_of_tables
from bot.domain.tournaments.night import Night
from engine.tournament.tournament import Hold


def load_of_night(night: Night) -> Load:
    """Returns a tournament's load.

    It holds none while it waits for a person, so that only a person's move can add to it.
    """
    tournament = night.tournament
    waiting = night.idle or tournament.standstill is Hold.RE_ENTRY
    tables = () if waiting or tournament.ending else tournament.tables.values()
    people = [sum(not player.computer for player in table.occupants) for table in tables]
    return load_of_tables(night.guild_id, night.director, people)


def least_load(night: Night) -> Load:
    """Returns the least load of a tournament that has yet to start."""
    rules = night.plan.format
    tables = ceil(max(rules.fill_to, rules.least_entrants) / rules.settings.seats)
    return Load(night.guild_id, night.director, tables, tables)
