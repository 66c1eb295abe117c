import re
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.common.errors import Declined
from bot.common.words.catalogues import LANGUAGES
from bot.common.words.language import speaking
from bot.tournaments.words.readings import how_it_reads
from bot.tournaments.words.times import read_start

WEDNESDAY_NOON = "2026-01-07 12:00"
FRIDAY_AT_EIGHT = (
    "Friday 20:00|fri 8pm|Fri. 8 P.M.|8pm Friday|this Friday at 20:00|on friday, 20.00|Friday 20h|Friday 2000"
    "|friday @ 8pm|Friday night at 8|friday 8 in the evening|every Friday 8pm|9 Jan 20:00|January 9th at 8pm"
    "|Friday, January 9, 2026 8:00 PM|2026-01-09 20:00|2026-01-09T19:00Z|fri 9/1 20:00|in 2 days at 8pm"
    "|Friday 8pm CET|Friday 14:00 UTC-5|<t:1767985200:F>|`<t:1767985200>`|1767985200|Friday 8:00\u202fPM"
    "|Friday 800pm|fri 8p|Friday, 8pm sharp|1767985200000"
    '|\ufeff Friday\u00a0 20:00 |Ｆriday ２０：００|"Friday 20:00."'
    "|Friday - 8pm|Friday the 9th of January at 20:00|Friday evening 8|2026-01-09 20:00:00+01:00|9.1.26 20:00"
    "|Friday 19:00 (Europe/London)|9-Jan-2026 8pm|in two days 20:00|8 o'clock Friday evening|09.01.2026 20.00"
)


def read(typed, now=WEDNESDAY_NOON, zone="Europe/Berlin"):
    moment = datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone)).timestamp()
    return f"{datetime.fromtimestamp(read_start(typed, zone, moment).moment, ZoneInfo(zone)):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize("typed", FRIDAY_AT_EIGHT.split("|"))
def test_one_time_written_in_many_ways(typed):
    assert read(typed) == "2026-01-09 20:00"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("in 2 hours", "07 14:00"),
        ("2h", "07 14:00"),
        ("in 1h30", "07 13:30"),
        ("in 1,5 hours", "07 13:30"),
        ("in half an hour", "07 12:30"),
        ("in 20h", "08 08:00"),
        ("20h", "07 20:00"),
        ("Wednesday 20:00", "07 20:00"),
        ("Wednesday 10:00", "14 10:00"),
        ("next Wednesday 20:00", "14 20:00"),
        ("wed 14 jan 20:00", "14 20:00"),
        ("next Monday 20:00", "12 20:00"),
        ("tonight 8:30", "07 20:30"),
        ("tmrw 20h", "08 20:00"),
        ("thurs 07:30", "08 07:30"),
        ("830pm", "07 20:30"),
        ("tomorrow morning 9", "08 09:00"),
        ("10:00", "08 10:00"),
        ("12:30 UTC+1", "07 12:30"),
        ("12:30 UTC+2", "08 11:30"),
        ("13/1 8pm", "13 20:00"),
        ("1/13 8pm", "13 20:00"),
        ("tomorrow at noon", "08 12:00"),
        ("Friday afternoon 1:30", "09 13:30"),
        ("Friday night 11:30", "09 23:30"),
        ("in 1 day and 2 hours", "08 14:00"),
        ("2 hours from now", "07 14:00"),
        ("in a week", "14 12:00"),
    ],
)
def test_times_that_depend_on_the_present(typed, meant):
    assert read(typed) == f"2026-01-{meant}"


def test_today_is_the_servers_own_when_it_is_tomorrow_in_greenwich():
    for typed in "20:00", "today 8pm", "Wednesday 8pm", "8pm EST", "20:00 UTC-5":
        assert read(typed, "2026-01-07 19:30", "America/New_York") == "2026-01-07 20:00", typed


def test_hours_are_counted_and_clock_times_are_kept_when_the_clocks_change():
    assert read("in 3 hours", "2026-03-29 00:30") == "2026-03-29 04:30"
    assert read("tomorrow 20:00", "2026-03-28 20:00") == "2026-03-29 20:00"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Friday", "what time of day"),
        ("tonight", "what time of day"),
        ("Friday at 8", "morning or evening.*`20:00`"),
        ("Friday 7:30", "morning or evening"),
        ("03/04 20:00", "Wednesday 4 March or Friday 3 April"),
        ("next Friday 20:00", "Friday 9 January or Friday 16 January"),
        ("Friday midnight", "begin a day or end it"),
        ("Friday 12am", "begin a day or end it"),
        ("Friday night 1am", "either day"),
        ("tonight 12:30", "either day"),
        ("Friday night 00:30", "either day"),
        ("Friday night 1:30", "either day"),
        ("Friday night 01:30", "either day"),
        ("tonight at 2", "either day"),
        ("March 20:00", "which day of the month"),
        ("Friday 8 January 20:00", "is Thursday 8 January"),
        ("Friday 8pm CST", "several zones"),
        ("29 March 02:30", "skip that time"),
        ("today 10:00", "<t:1767776400:F>, which has passed"),
        ("2 hours ago", "has passed"),
        ("<t:1700000000:R>", "has passed"),
        ("now", "/tournament start"),
        ("1 Jan 20:00", "at most 180 days"),
        ("Friday 25:00", "cannot read"),
        ("30 Feb 20:00", "cannot read"),
        ("Friday 8-10pm", "cannot read"),
        ("in 99999999999 hours", "cannot read"),
        ("", "cannot read"),
        ("1" * 81, "at most 80 characters"),
    ],
)
def test_a_time_that_is_unclear_or_past_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Declined, match=cause):
        read(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "every 2nd Friday 8pm",
        "every other Friday 8pm",
        "first Friday 8pm",
        "last Friday 8pm",
        "every day 8pm",
        "every 8pm",
        "Friday after next 8pm",
        "Friday next week 8pm",
        "Friday or Saturday 8pm",
        "Friday Saturday 8pm",
        "Friday 8pm 9pm",
        "20:00-22:00",
        "Friday 8pm ish",
        "Friday morning 20:00",
        "Friday 20:00 am",
        "the 13th 8pm",
        "Friday 13",
        "Friday 20:61",
        "13/13 8pm",
        "2ª Friday",
        "Friday morning noon",
        "2026-13-01 20:00",
        "before Friday 8pm",
        "not Friday 8pm",
        "next 3 April 8pm",
        "today tomorrow 8pm",
        "Friday 8pm UTC+25",
        "2 20:00",
        "quarter to 8pm",
        "half 8 tonight",
        "Friday 8pm 🎉",
        "3 April 8pm 5",
        "Friday in 12 hours",
        "every 2 weeks Friday 8pm",
    ],
)
def test_no_word_is_passed_over(typed):
    with pytest.raises(Declined, match="cannot read"):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("1 May 8pm ET", "America/New_York"),
        ("1 May 8pm EDT", "America/New_York"),
        ("1 May 8pm PT", "America/Los_Angeles"),
        ("1 May 20:00 BST", "Europe/London"),
        ("1 May 20:00 IST", "Asia/Kolkata"),
        ("1 May 20:00 CST", "Asia/Shanghai"),
        ("1 May 20:00 BRT", "America/Sao_Paulo"),
    ],
)
def test_the_servers_own_abbreviation_is_understood(typed, zone):
    assert read(typed, zone=zone) == "2026-05-01 20:00"


def test_a_reading_that_has_passed_is_no_rival():
    assert read("02/04/2026 20:00", "2026-03-01 12:00") == "2026-04-02 20:00"


def test_a_refusal_is_shown_with_no_markup_while_typing():
    noon = datetime(2026, 1, 7, 12, tzinfo=ZoneInfo("UTC")).timestamp()
    shown = how_it_reads("today 10:00", "UTC", noon)
    assert shown.startswith("✗ That is Wednesday, 7 January 2026, 10:00 (UTC), which has passed.")


def test_a_time_that_comes_twice_is_refused():
    with pytest.raises(Declined, match="comes twice"):
        read("Sunday 02:30", "2026-10-21 12:00")


def test_a_bot_that_reads_no_time_does_not_load_the_libraries():
    check = "import sys, bot.app.wiring; sys.exit(bool({'dateparser', 'dateutil.rrule'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


PIECES = (
    "every|next|in|at|Friday|sat|tomorrow|tonight|morning|night|noon|April|feb|2nd|0|8|12|20|31|2026|9999"
    "|99999|8pm|12:30|20h|20.00|o'clock|3/4|1.1.0001|31/12/9999|hours|days|months|ago|UTC|UTC-12|ET"
    "|Europe/London|x/yz|<t:99999999999>|-|.|Uhr|am|2ª"
)


@settings(max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=5), st.sampled_from(list(LANGUAGES)))
def test_any_jumble_gets_a_reading_or_a_reason(pieces, language):
    with speaking(language):
        shown = how_it_reads(" ".join(pieces), "America/New_York", 1767787200)
    assert shown.startswith("✗ ") or re.search(r"2026, \d\d:\d\d \(America/New_York\)", shown)
