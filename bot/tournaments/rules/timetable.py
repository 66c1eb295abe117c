"""Defines what a tournament does by itself before it begins: it reminds, and then it starts or is
called off.
"""

from dataclasses import replace
from random import Random

from bot.tournaments.rules import moves, sign_ups
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament, Phase
from bot.tournaments.rules.events import ReminderDue, StartPutBack, TournamentChange

# All in seconds.
REMINDER = 10 * 60  # Before the start.
LATE_NOTICE = 5 * 60  # From a fresh reminder to a late start.
LATEST = 60 * 60  # After the planned start.
_ON_TIME = 60  # A start or a reminder that is further out than this means that the bot was down.


def announced(tournament: ClubTournament, now: float) -> ClubTournament:
    """Skips the reminder of a tournament that starts soon.

    At short notice there is nobody to remind yet, and whoever registers has just seen the time.
    """
    soon = tournament.starts_at is not None and tournament.starts_at - now <= REMINDER
    return replace(tournament, reminded=soon)


def due(tournament: ClubTournament) -> float | None:
    """Returns when `advance` next has something to do."""
    if tournament.phase is not Phase.REGISTERING or tournament.starts_at is None:
        return None
    return tournament.starts_at if tournament.reminded else tournament.starts_at - REMINDER


def table_is_due(tournament: ClubTournament, now: float) -> bool:
    """Returns whether it is time to open a cash game's table."""
    moment = due(tournament)
    on_time = moment is not None and tournament.reminded and moment <= now <= moment + _ON_TIME
    return on_time and tournament.plan.cash is not None and sign_ups.has_enough(tournament)


def advance(tournament: ClubTournament, now: float, rng: Random) -> TournamentChange:
    moment, starts_at = due(tournament), tournament.starts_at
    if moment is None or starts_at is None or now < moment:
        return TournamentChange(tournament)
    if not tournament.reminded and now < starts_at - _ON_TIME:
        return TournamentChange(replace(tournament, reminded=True), (ReminderDue(late=False),))
    if tournament.reminded and now <= starts_at + _ON_TIME:
        if not sign_ups.has_enough(tournament):
            return moves.call_off(tournament, CalledOff.TOO_FEW)
        # A cash game's table needs a channel first, so its runner opens it.
        return TournamentChange(tournament) if tournament.plan.cash else moves.start(tournament, None, rng)
    if now > (tournament.plan.starts_at or starts_at) + LATEST:
        return moves.call_off(tournament, CalledOff.BOT_WAS_DOWN)
    return TournamentChange(
        replace(tournament, reminded=True, starts_at=now + LATE_NOTICE), (ReminderDue(late=True),)
    )


def put_back(tournament: ClubTournament, now: float, *, channel_busy: bool = False) -> TournamentChange:
    """Delays a start that has found no room for its tables, or calls it off once it is too late."""
    if (
        tournament.phase is not Phase.REGISTERING
        or tournament.starts_at is None
        or tournament.starts_at > now
    ):
        return TournamentChange(tournament)
    if now + LATE_NOTICE > (tournament.plan.starts_at or now) + LATEST:
        return moves.call_off(tournament, CalledOff.CHANNEL_BUSY if channel_busy else CalledOff.NO_ROOM)
    first_time = tournament.starts_at == tournament.plan.starts_at
    return TournamentChange(
        replace(tournament, starts_at=now + LATE_NOTICE), (StartPutBack(channel_busy),) if first_time else ()
    )
