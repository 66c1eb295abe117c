"""Defines what a night does by itself before it begins: it reminds, and then it starts or is called off."""

from dataclasses import replace
from random import Random

from bot.domain.tournaments import moves
from bot.domain.tournaments.events import NightChange, ReminderDue, StartPutBack
from bot.domain.tournaments.night import CalledOff, Night, Phase
from engine.tournament.entries import has_enough

# All in seconds.
REMINDER = 10 * 60  # Before the start.
LATE_NOTICE = 5 * 60  # From a fresh reminder to a late start.
LATEST = 60 * 60  # After the planned start.
_ON_TIME = 60  # A start or a reminder that is further out than this means that the bot was down.


def announced(night: Night, now: float) -> Night:
    """Skips the reminder of a tournament that starts soon.

    At short notice there is nobody to remind yet, and whoever registers has just seen the time.
    """
    soon = night.starts_at is not None and night.starts_at - now <= REMINDER
    return replace(night, reminded=soon)


def due(night: Night) -> float | None:
    """Returns when `advance` next has something to do."""
    if night.phase is not Phase.REGISTERING or night.starts_at is None:
        return None
    return night.starts_at if night.reminded else night.starts_at - REMINDER


def advance(night: Night, now: float, rng: Random) -> NightChange:
    moment, starts_at = due(night), night.starts_at
    if moment is None or starts_at is None or now < moment:
        return NightChange(night)
    if not night.reminded and now < starts_at - _ON_TIME:
        return NightChange(replace(night, reminded=True), (ReminderDue(late=False),))
    if night.reminded and now <= starts_at + _ON_TIME:
        if has_enough(night.tournament):
            return moves.start(night, None, rng)
        return moves.call_off(night, CalledOff.TOO_FEW)
    if now > (night.plan.starts_at or starts_at) + LATEST:
        return moves.call_off(night, CalledOff.BOT_WAS_DOWN)
    return NightChange(replace(night, reminded=True, starts_at=now + LATE_NOTICE), (ReminderDue(late=True),))


def put_back(night: Night, now: float) -> NightChange:
    """Delays a start that has found no room for its tables, or calls it off once it is too late."""
    if night.phase is not Phase.REGISTERING:
        return NightChange(night)
    if now + LATE_NOTICE > (night.plan.starts_at or now) + LATEST:
        return moves.call_off(night, CalledOff.NO_ROOM)
    first_time = night.starts_at == night.plan.starts_at
    return NightChange(replace(night, starts_at=now + LATE_NOTICE), (StartPutBack(),) if first_time else ())
