"""**Edit** on a card."""

from inspect import signature

import pytest

from bot.tournaments.editing.forms import OPTION_FORMS
from bot.tournaments.options import format_from
from bot.tournaments.words.plans import OPTIONS
from tests.bot.asking import balances, chips
from tests.bot.room import labels, said, words
from tests.bot.tournaments.cash.test_scheduled import named, seated
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT

pytestmark = pytest.mark.long

HOUR, WEEK = 3600, 7 * 24 * 3600


def test_every_option_of_create_is_in_a_form():
    _base, *options = signature(format_from).parameters
    assert (
        sorted(name for form in OPTION_FORMS.values() for name in form) == sorted(options) == sorted(OPTIONS)
    )
    assert max(map(len, OPTION_FORMS.values())) <= 5


async def test_a_new_name_and_time_keep_the_registrations_and_tell_them(room, club, interlude):
    await club.create(room.ada, room.ben, starts="in 12 minutes")
    assert "Only a director" in said(await club.press(room.ada, "Edit"))
    (event,) = club.events
    await room.wait(180)
    assert "Saved." in await club.edit("Name and time", name="Late *Show*", starts="01:00")
    await interlude()
    (news,) = club.told("has changed")
    start = club.tournament.starts_at
    assert (named(news), start % (24 * HOUR)) == (["Ada", "Ben"], HOUR)
    for fact in "~~Name: **Friday Night**~~", "Name: **Late \\*Show\\***", f"Time: <t:{start:.0f}:F>":
        assert fact in news.content
    assert "Ada and Ben" in words(club.card)
    assert [(it.id, it.name, it.scheduled_start_time[11:16]) for it in club.events] == [
        (event.id, "Late *Show*", "01:00")
    ]
    await club.wait_until(start - 1)
    assert (len(club.told("starts at")), club.tournament.begun) == (2, False)
    late = await club.panel()
    await room.wait(2)
    assert club.tournament.state.players == 2
    assert "can no longer be edited" in said(await club.director.click(late, label="Players"))


async def test_options_change_and_a_second_edit_makes_no_sound(room, club):
    await club.create(room.ada)
    await club.edit("Blinds and chips", blinds="turbo", chips="10k", structure=["pot-limit"])
    await club.edit("Other options", coaching=["True"])
    assert "Every answer is as it was" in await club.edit("Players")
    for fact in "Pot-limit tournament", "10,000 chips each", "Blinds 100/200, rising every 5 minutes":
        assert fact in words(club.card)
    first, second = club.told("has changed")
    assert "Starting chips: 10,000" in first.content
    assert "~~Coaching: off~~\nCoaching: on" in second.content
    assert (first.flags.silent, second.flags.silent) == (False, True)


async def test_bad_answers_change_nothing(room, club):
    await club.create(name="Other")
    await club.create(room.ada, starts="Friday 20:00", repeat="weekly")
    before = club.tournament.plan
    for form, weeks, answers, refusal in [
        ("Name and time", "Every week", {"name": "other"}, "already a tournament called"),
        ("Name and time", "Every week", {"name": "New", "starts": "soon"}, "cannot read that as a time"),
        ("Name and time", "This week only", {"starts": ""}, "needs a time"),
        ("Name and time", "This week only", {"starts": "every Monday 20:00"}, "That time repeats"),
        ("Players", "Every week", {"table_size": "11"}, "**Table size** takes a whole number from 2 to 10"),
        ("Buy-in and entry", "Every week", {"buy_in": "500"}, "Bankrolls are off"),
        ("Buy-in and entry", "Every week", {"late_entry": "0", "add_on": "5"}, "only while entry is open"),
    ]:
        assert refusal in await club.edit(form, weeks, **answers)
    assert (club.tournament.plan, club.told("has changed")) == (before, [])


async def test_a_form_that_was_left_open_does_not_undo_a_later_edit(club):
    await club.create()
    stale = await club.director.click(await club.panel(), label="Players")
    await club.edit("Players", max_players="20")
    assert "has been edited since" in await club.submit(stale, table_size="6")
    assert "Entrants: 0 of 20" in words(club.card)


async def test_a_new_buy_in_refunds_and_asks_each_again(room, bankrolls, club, interlude):
    await club.create(room.ada, room.ben, room.cy, buy_in=500, starts="in 30 minutes")
    await club.edit("Buy-in and entry", buy_in="800")
    await interlude()
    assert await balances(room, room.ada, room.ben, room.cy) == [10_000] * 3
    (question,) = club.told("The buy-in is now 800")
    assert (named(question), labels(question)) == (["Ada", "Ben", "Cy"], ["I'm in", "Withdraw"])
    for person in room.ben, room.ada:
        assert "You have paid 800" in said(await person.click(question, label="I'm in"))
    assert "Prize pool 1,600\nAda and Ben\nYet to agree to the buy-in: Cy" in words(club.card)
    await room.wait(30 * 60 + 1)
    assert [named(each) for each in club.told("press **I'm in** before it starts. Its buy-in")] == [["Cy"]]
    assert [named(each) for each in club.told("no confirmed place")] == [["Cy"]]
    assert await chips(room, room.ada) == (9200, 800)
    assert await balances(room, room.cy) == [10_000]


async def test_a_new_bounty_is_told_but_costs_nothing_more_so_nobody_is_asked(room, bankrolls, club):
    await club.create(room.ada, room.ben, buy_in=500)
    assert "must be more than" in await club.edit("Buy-in and entry", bounty="500")
    await club.edit("Buy-in and entry", bounty="200")
    (news,) = club.told("has changed")
    assert (named(news), labels(news)) == (["Ada", "Ben"], ["Withdraw"])
    assert "Knockout bounty: 200" in news.content
    assert await chips(room, room.ada) == (9500, 500)
    await club.says("start")
    assert club.tournament.state.players == 2
    assert [await chips(room, person) for person in (room.ada, room.ben)] == [(9500, 500)] * 2


async def test_a_new_stack_in_a_cash_game_asks_only_if_it_comes_from_bankrolls(room, bankrolls, club):
    await club.schedule(room.ada, room.ben, room.cy)
    await club.set_option("Starting chips", "2,000")
    assert "~~**No-limit cash game** · 1,000 chips each~~" in club.told("has changed")[0].content
    assert club.tournament.asked == []
    await club.set_option("Bankrolls")
    (question,) = club.told("The buy-in is now 2,000")
    for person in room.cy, room.ada:
        await person.click(question, label="I'm in")
    await club.says("start")
    assert seated(room) == [["Ada", "Cy"]]
    assert (await chips(room, room.ada), await chips(room, room.ben)) == ((8000, 2000), (10_000, 0))


async def test_a_full_tournament_has_a_waiting_list_that_pays_only_for_a_place(room, bankrolls, club):
    await club.create(room.ada, room.ben, room.cy, buy_in=500, max_players=3)
    assert "1st on the waiting list" in said(await club.press(room.moderator, "Register"))
    await club.edit("Players", max_players="2")
    assert [named(each) for each in club.told("fewer places")] == [["Cy"]]
    await club.press(room.ada, "Withdraw")
    assert await balances(room, room.ada, room.cy, room.moderator) == [10_000] * 3
    assert await chips(room, room.ben) == (9500, 500)
    (offer,) = club.told("To take it")
    assert "You have paid 500" in said(await room.cy.click(offer, label="I'm in"))
    assert "refunded" not in said(await club.press(room.moderator, "Withdraw"))


@pytest.mark.parametrize(
    ("weeks", "said_for", "name", "start"),
    [
        ("This week only", "for this week only", "Friday Night", FRIDAY_AT_EIGHT + WEEK),
        ("Every week", "for this week and every week after", "Early", FRIDAY_AT_EIGHT - 25 * HOUR + WEEK),
    ],
)
async def test_a_weekly_game_changes_for_this_week_or_for_all(room, club, weeks, said_for, name, start):
    await club.create(room.ada, starts="Friday 20:00", repeat="weekly")
    await club.edit("Players", "This week only", max_players="9")
    await club.edit("Name and time", weeks, name="Early", starts="2026-01-01 19:00")
    await club.edit("Players", "Every week", table_size="6")
    assert said_for in club.told("Name: **Early**")[0].content
    for fact in "Early", "changed for this one", "Tables of 6", "Entrants: 1 of 9":
        assert fact in words(club.card)
    await room.restart()
    await club.confirm("cancel", "This week only")
    assert words(club.card).startswith(f"{name}\nStarts <t:{start}:F>")
    assert ("Tables of 6" in words(club.card), "Entrants: 0 of 200" in words(club.card)) == (True, True)


async def test_a_game_can_begin_to_repeat_and_stop(club):
    await club.schedule()
    await club.edit("Name and time", repeat=["weekly"], min_players="4")
    assert ("Every week" in words(club.card), "It needs 4 players" in words(club.card)) == (True, True)
    await club.edit("Name and time", "Every week", repeat=["never"])
    await club.director.click(panel := await club.panel(), label="Call it off")
    await club.director.click(club.room.current(panel), label="Cancel it")
    assert club.cards == []
