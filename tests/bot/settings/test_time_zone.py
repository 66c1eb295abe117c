"""A server's time zone: choosing it, and all that goes by it. The clock starts at 00:00 UTC on 1 January."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from simcord.backend.errors import BackendError

from tests.bot.asking import balances, club, told
from tests.bot.room import answer, labels, said, words

HOUR = 3600
MIDNIGHT_THERE = round(datetime(2026, 1, 1, tzinfo=ZoneInfo("America/Los_Angeles")).timestamp())  # 08:00 UTC.


@pytest.fixture
async def west(room, manager):
    await club(room, manager, "settings", zone="San Francisco")


async def offered(room, person, command, option, typed, **others):
    choices = await person.autocomplete(room.channel, command, option, typed, **others)
    return [(choice["name"], choice["value"]) for choice in choices]


async def test_the_zone_is_picked_from_a_list_that_shows_the_time_there(room, manager):
    ((name, zone),) = await offered(room, manager, "club settings", "zone", "mumb")
    assert (name, zone) == ("Mumbai (Asia/Kolkata) 05:30", "Asia/Kolkata")
    assert "Manage Server" in await told(room, room.ada, "settings", zone=zone)
    assert "`Asia/Kolkata`" in await told(room, manager, "settings", zone=zone)
    assert (await offered(room, manager, "club settings", "zone", ""))[0][1] == zone
    assert len(await offered(room, manager, "club settings", "zone", "a")) == 25
    assert "I do not know that time zone" in await told(room, manager, "settings", zone="Narnia")


async def test_a_starting_time_is_shown_in_full_as_it_is_typed(room, manager, west):
    async def shown(typed, **others):
        ((name, value),) = await offered(room, manager, "tournament create", "starts", typed, **others)
        assert (value, len(name) <= 100) == (typed, True)
        return name

    friday = "Friday, 2 January 2026, 20:00 (America/Los_Angeles)"
    assert await shown("fri 8pm") == await shown("Fridays 8pm", repeat="never") == friday
    assert await shown("Fridays 8pm") == await shown("fri 8pm", repeat="weekly") == f"{friday}, weekly"
    assert await shown("fri 8:00") == "✗ 8 o'clock can be morning or evening. Add am or pm, or write 20:00."
    assert (await shown("every 2nd Friday 8pm")).startswith("✗ I cannot read that")
    assert await offered(room, manager, "tournament create", "starts", "") == []
    await room.app.people.change(manager.id, language="de")
    assert await shown("Freitag 20 Uhr") == "Freitag, 2. Januar 2026, 20:00 (America/Los_Angeles)"


async def test_suggestions_that_come_too_late_are_no_error(room, manager, quirks, logged_errors):
    quirks.trouble(BackendError(404, 10062, "Unknown interaction"), "POST /interactions/*")
    assert not await offered(room, manager, "club settings", "zone", "mumb")
    assert not logged_errors


async def test_a_seasons_days_are_the_servers(room, manager, west):
    typed = await offered(room, manager, "club season", "last_day", "tomorrow")
    assert typed == [("Thursday, 1 January 2026", "tomorrow")]
    await club(room, manager, "season", start="Winter", last_day="tomorrow")
    days = "from 31 December 2025 to 1 January 2026."
    assert f"It runs {days}" in words(room.table)
    await room.wait(31 * HOUR)
    assert f"It runs {days}" in await told(room, room.ada, "season")
    await room.wait(2 * HOUR)
    assert f"It ran {days}" in await told(room, room.ada, "season")


async def test_the_top_up_comes_at_the_servers_midnight(room, bankrolls, west):
    async def empty():
        await club(room, room.moderator, "grant", player=room.ada, chips=-balance, reason="Lost")

    (balance,) = await balances(room, room.ada)
    await empty()
    await room.press(room.ada, "Top up", await club(room, room.ada, "chips"))
    (balance,) = await balances(room, room.ada)
    await empty()
    assert f"<t:{MIDNIGHT_THERE}:R>" in await told(room, room.ada, "chips")
    await room.wait(7 * HOUR)
    assert "Top up" not in labels(await club(room, room.ada, "chips"))
    await room.wait(2 * HOUR)
    await room.press(room.ada, "Top up", await club(room, room.ada, "chips"))
    assert await balances(room, room.ada) == [2_000]


async def test_the_daily_puzzle_turns_at_the_servers_midnight(room, west):
    async def daily():
        return answer(await room.ada.slash(room.channel, "practice daily"))

    puzzle = await daily()
    assert "Wednesday 31 December" in words(puzzle)
    assert f"<t:{MIDNIGHT_THERE}:R>" in said(await room.ada.click(puzzle, label=labels(puzzle)[0]))
    await room.wait(7 * HOUR)
    assert "Result to share" in labels(await daily())
    await room.wait(2 * HOUR)
    assert "Thursday 1 January" in words(puzzle := await daily())
    assert "Result to share" not in labels(puzzle)


async def test_the_month_is_the_servers(room, west):
    async def this_month():
        return said(await room.slash(room.ada, "scores", leaderboard="this month"))

    room.stack("7s2h", "AsAh")
    await room.start(room.ada, room.ben, computers=0)
    await room.play_on(room.ada, room.ben, shove=True)
    assert "1 win in 1 game" in await this_month()
    await room.wait(9 * HOUR)
    assert "No game that counts" in await this_month()
