from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.discord_ui.features.seasons.last_day import end_of
from bot.words.refusals import Declined

ZONE = "America/New_York"
NOW = datetime(2027, 1, 6, 22, tzinfo=ZoneInfo(ZONE)).timestamp()  # It is the 7th in UTC.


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


def test_the_month_may_be_in_the_organisers_language(monkeypatch):
    monkeypatch.setattr("bot.discord_ui.features.seasons.last_day.spoken", lambda: "pt_BR")
    assert end_of("31 de março", ZONE, NOW) == end_of("31 March", ZONE, NOW) == midnight(4, 1)


@pytest.mark.parametrize("typed", ["today", "6 January 2027", "2027-01-06"])
def test_today_is_the_servers_today(typed):
    assert end_of(typed, ZONE, NOW) == midnight(1, 7)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4", "That could be"),
        ("2026-12-31", "has passed"),
        ("1 May 2090", "over 5 years"),
        ("31 February", "cannot read"),
        ("31 April", "cannot read"),
        ("soon", "cannot read"),
        ("12", "cannot read"),
    ],
)
def test_a_doubtful_day_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Declined, match=cause):
        end_of(typed, ZONE, NOW)
