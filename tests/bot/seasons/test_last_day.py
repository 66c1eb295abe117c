from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.common import days
from bot.common.errors import Declined
from bot.common.words.language import speaking
from bot.seasons.last_day import read_last_day

ZONE = "America/New_York"
NOW = datetime(2027, 1, 6, 22, tzinfo=ZoneInfo(ZONE)).timestamp()  # It is the 7th in UTC.


def end_of(typed, zone, now):
    return days.end_of(read_last_day(typed, days.day_at(now, zone)), zone)


def midnight(month, day):
    return datetime(2027, month, day, tzinfo=ZoneInfo(ZONE)).timestamp()


@pytest.mark.parametrize(
    "typed",
    [
        "31 March",
        " march 31st ",
        "2027-03-31",
        "31/3",
        "3/31",
        "31.03.2027",
        "March",
        "in 12 weeks",
        "３１ March",
    ],
)
def test_a_season_ends_with_its_last_day_in_the_servers_zone(typed):
    assert end_of(typed, ZONE, NOW) == midnight(4, 1)


def test_the_month_may_be_in_the_organisers_language():
    with speaking("pt-BR"):
        assert end_of("31 de março", ZONE, NOW) == end_of("31 March", ZONE, NOW) == midnight(4, 1)
    with speaking("de"):
        assert (
            end_of("02.04.2027", ZONE, NOW) == end_of("Freitag, 2. April 2027", ZONE, NOW) == midnight(4, 3)
        )
        assert end_of("in 12 Wochen", ZONE, NOW) == midnight(4, 1)


@pytest.mark.parametrize("typed", ["today", "6 January 2027", "2027-01-06"])
def test_today_is_the_servers_today(typed):
    assert end_of(typed, ZONE, NOW) == midnight(1, 7)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4", "Thursday 4 March or Saturday 3 April"),
        ("2026-12-31", "has passed"),
        ("1 May 2090", "over 5 years"),
        ("31 February", "cannot read"),
        ("31 April", "cannot read"),
        ("soon", "cannot read"),
        ("12", "cannot read"),
        ("2nd Friday in March", "cannot read"),
        ("Monday 31 March", "not the day of the week"),
    ],
)
def test_a_doubtful_day_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Declined, match=cause):
        end_of(typed, ZONE, NOW)
