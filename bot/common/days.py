"""Works out calendar days as they fall in a time zone."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


def day_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def start_of(day: date, zone: str) -> float:
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()


def end_of(day: date, zone: str) -> float:
    return start_of(day + timedelta(days=1), zone)
