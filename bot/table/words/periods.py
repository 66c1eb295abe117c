"""Defines the spans of time that a leaderboard can cover, and their names."""

from datetime import timedelta
from enum import IntEnum

from bot.common.days import day_at, start_of
from bot.common.words.language import N_


class Period(IntEnum):
    """Names the span of time that a leaderboard covers. The values are in posted buttons."""

    ALL_TIME = 0
    THIS_MONTH = 1
    LAST_24_HOURS = 2

    def start(self, now: float, zone: str) -> float:
        return {
            Period.ALL_TIME: 0,
            Period.THIS_MONTH: start_of(day_at(now, zone).replace(day=1), zone),
            Period.LAST_24_HOURS: now - timedelta(hours=24).total_seconds(),
        }[self]


PERIOD_NAMES = {
    Period.ALL_TIME: N_("All time"),
    Period.THIS_MONTH: N_("This month"),
    Period.LAST_24_HOURS: N_("Last 24 hours"),
}
