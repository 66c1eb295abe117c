"""Schedules a weekly tournament. `Plan.repeat` is an iCalendar rule, so it keeps to a zone's wall clock."""

from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.tournaments.rules import moves, timetable
from bot.tournaments.rules.club_tournament import ClubTournament


def weekly(first: float, zone: str) -> str:
    start = datetime.fromtimestamp(first, ZoneInfo(zone))
    return f"DTSTART;TZID={zone}:{start:%Y%m%dT%H%M%S}\nRRULE:FREQ=WEEKLY"


def successor(tournament: ClubTournament, now: float) -> ClubTournament | None:
    """Returns the next tournament after one that has ended, if it repeats.

    Weeks that the bot was down for are skipped.
    """
    plan = tournament.usual or tournament.plan
    if not tournament.plan.repeat or plan.starts_at is None:
        return None
    from dateutil.rrule import rrulestr  # Late, since most bots never need it.

    after = datetime.fromtimestamp(max(now, plan.starts_at), UTC)
    following = replace(plan, starts_at=rrulestr(plan.repeat, tzids=ZoneInfo).after(after).timestamp())
    return timetable.announced(
        moves.announce(tournament.guild_id, tournament.channel_id, tournament.director, following), now
    )
