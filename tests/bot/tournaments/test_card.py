import pytest

from tests.bot.room import answer, labels, said, words
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT

pytestmark = pytest.mark.long

WEEK = 7 * 24 * 3600


async def test_people_register_and_withdraw(room, club, interlude):
    await club.create(room.ada, room.ben, max_players=2)
    await interlude()
    assert "**Entrants: 2 of 2**\nAda and Ben" in words(club.card)
    assert "already in" in said(await club.press(room.ada, "Register"))
    assert "1st on the waiting list" in said(await club.press(room.cy, "Register"))
    await club.press(room.cy, "Withdraw")
    assert "You have withdrawn" in said(await club.press(room.ada, "Withdraw"))
    assert "You are registered" in said(await club.press(room.cy, "Register"))
    assert "Ben and Cy" in words(club.card)
    assert len(club.cards) == 1


async def test_it_reminds_once_and_starts_by_itself(room, club, interlude):
    await club.create(room.ada, room.ben, starts="Friday 20:00")
    await club.wait_until(FRIDAY_AT_EIGHT - 601)
    assert not club.told("⏰")
    await room.wait(2)
    await interlude()
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    (reminder,) = club.told("⏰")
    assert f"starts at <t:{FRIDAY_AT_EIGHT}:t>" in reminder.content
    assert {person.id for person in reminder.mentions} == {room.ada.id, room.ben.id}
    assert club.told("**Friday Night** has started.")
    shown = words(club.card)
    assert f"**Level 1: 25/50**\nNext: 40/80 <t:{FRIDAY_AT_EIGHT + 600}:R>" in shown
    assert "**2 of 2 players left**\nAverage stack 5,000" in shown
    assert "**Leaders**" not in shown
    assert f"Your table is in <#{room.channel.id}>" in said(await club.press(room.ada, "My table"))
    assert "You are not in" in said(await club.press(room.cy, "My table"))


async def test_too_few_is_called_off_and_next_week_is_posted(room, club):
    await club.create(room.ada, room.ben, starts="Friday 20:00", repeat="weekly", min_players=3)
    first = club.card
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    reason = "Too few came: it needed 3 players, and 2 registered."
    assert reason in words(room.current(first))
    assert f"<t:{FRIDAY_AT_EIGHT}:F>" in words(room.current(first))
    assert len(club.told(f"{reason} The following week's is open")[0].mentions) == 2
    assert f"<t:{FRIDAY_AT_EIGHT + WEEK}:F>" in words(club.card)
    assert "Nobody yet" in words(club.card)
    assert len(club.events) == 1


@pytest.mark.parametrize(("minutes", "news"), [(30, "starts late"), (61, "is called off")])
async def test_the_bot_was_down_at_the_start(room, club, minutes, news):
    await club.create(room.ada, room.ben, starts="Friday 20:00")
    await room.app.background.close()
    await club.wait_until(FRIDAY_AT_EIGHT + 60 * minutes)
    await room.restart()
    (told,) = club.told("I was offline")
    assert news in told.content
    assert len(told.mentions) == 2
    await room.wait(301)
    assert bool(club.told("has started")) == (news == "starts late")


async def test_it_has_one_scheduled_event_until_it_is_cancelled(room, club, quirks):
    await club.create(room.ada, starts="Friday 20:00")
    await room.restart()
    (event,) = club.events
    assert (event.name, event.scheduled_start_time) == ("Friday Night", "2026-01-02T20:00:00+00:00")
    await club.confirm("cancel", "Cancel it")
    assert not club.events


async def test_it_does_without_a_scheduled_event(room, club):
    room.env.inject_error("POST", "*/scheduled-events", status=403, code=50013, times=None)
    await club.create(starts="Friday 20:00")
    assert not club.events
    assert "Register" in labels(club.card)


async def test_a_deleted_card_comes_back(room, club):
    await club.create(room.ada)
    room.env.backend.delete_message(room.channel.id, club.card.id)
    await room.env.settle()
    assert "Ada" in words(club.card)


async def test_a_card_that_failed_is_tried_again(room, club):
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=503, times=1)
    await club.create()
    assert not club.cards
    await room.wait(16)
    assert len(club.cards) == 1


async def test_it_ends_as_the_standings_with_a_podium(room, club, interlude):
    people = room.ada, room.ben, room.cy
    room.stack("AsAh", "KsKh", "QsQh")
    await club.start(*people, late_entry=0)
    last_hand = room.table
    await interlude()
    await club.play(*people, until=lambda: "Final standings" in words(club.card))
    await interlude()
    (card,) = club.cards
    assert card.id > last_hand.id
    assert "wins **Friday Night**!" in words(card)
    assert "15,000 chips" in words(card)
    assert all(f" · **{person.name}**" in words(card) for person in people)
    assert card.attachments[0].description.startswith("The podium: ")


async def test_a_large_field_has_pages(room, club):
    crowd = [room.person(f"{'_' * 30}{n:02}") for n in range(52)]
    await club.create(*crowd, starts="in 11 minutes")
    assert "28 others" in words(club.card)
    assert "Page 1 of 3" in said(await club.press(room.ada, "Entrants"))
    await room.wait(61)
    assert [len(told.mentions) for told in club.told("⏰")] == [50, 2]


async def test_the_standings_have_everyone(room, club):
    await club.start(*(room.person(f"P{n:02}") for n in range(22)), table_size=2)
    await club.confirm("end", "End it")
    await room.wait(200)  # Every small blind runs out of time.
    assert "11 players share first place" in words(club.card)
    page = answer(await club.press(room.ada, "More places"))
    assert all(f"P{n:02}" in words(club.card) + words(page) for n in range(22))
    await room.ada.click(page, label="Previous")
    assert "Page 1 of 2" in words(room.current(page))


async def test_late_entry_and_the_add_on(room, club):
    people = room.ada, room.ben, room.cy
    await club.start(room.ada, room.ben, late_entry=1, add_on=700, minutes_per_level=1, clock=600)
    assert "you have 5,000 chips" in said(await club.press(room.cy, "Register"))
    await room.wait(61)
    assert "A break begins when every table has finished" in words(club.card)
    await club.play(*people, until=lambda: "On a break" in words(club.card), choice=None)
    await room.wait(5)
    await room.restart()
    (offer,) = club.told("may add 700 chips")
    assert "You have added 700 chips" in said(await room.ada.click(offer, label="Take the add-on"))
    assert "already" in said(await club.press(room.ada, "Take the add-on"))
    assert club.tournament.state.chips == 15_700
    await room.wait(301)
    assert labels(club.card) == ["My table", "Standings", "Structure"]


async def test_the_card_names_leaders_and_links_to_each_table(room, club):
    people = room.ada, room.ben, room.cy, room.moderator
    await club.start(*people, table_size=2)
    assert "\n".join(["**Watch**", *(f"<#{each.id}>" for each in room.channel.threads)]) in words(club.card)
    await club.play(*people, until=lambda: "**Leaders**" in words(club.card), choice=None)
    assert words(club.card).split("**Leaders**\n")[1].splitlines()[0].endswith("** · 5,050 chips")


async def test_a_card_that_shows_its_ending_may_be_deleted(room, club):
    await club.create(starts="Friday 20:00")
    card = club.card
    await club.confirm("cancel", "Cancel it")
    room.env.backend.delete_message(room.channel.id, card.id)
    await room.wait(60)
    assert not [post for post in room.posts if post.embeds]
