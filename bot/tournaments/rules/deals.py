"""Applies the engine's moves for deals to a club tournament."""

from dataclasses import replace

from bot.table.rules.play.deals import DealMove
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.events import TournamentChange


def apply(tournament: ClubTournament, move: DealMove) -> TournamentChange:
    return TournamentChange(replace(tournament, state=move(tournament.state)))
