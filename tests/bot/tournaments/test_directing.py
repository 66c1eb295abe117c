import pytest

from tests.bot.room import answer, said, words
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT

pytestmark = pytest.mark.long


async def test_only_a_director_directs(room, club):
    await club.start(room.ada, room.ben)
    for command in "start", "pause", "resume", "end", "cancel", "setups":
        assert "Only a director" in await club.says(command, room.moderator)
    assert "Only a director" in await club.says("remove", room.moderator, player=room.ada)
    for verb in "end", "cancel", "cancel!":
        (result,) = await room.send_clicks((room.ada, f"h1:0:0:{verb}:{club.tournament.id}"))
        assert "Only a director" in said(result)


async def test_a_command_out_of_season_says_why(room, club):
    assert "No tournament is planned" in await club.says("start")
    await club.create(room.ada)
    assert "no such tournament" in await club.says("start", name="Saturday")
    assert "Too few" in await club.says("start")
    for command in "pause", "resume", "end":
        assert "has not started" in await club.says(command)
    assert "is not in" in await club.says("remove", player=room.ben)


async def test_a_pause_is_announced_at_every_table(room, club, interlude):
    await club.start(room.ada, room.ben, room.cy, room.moderator, table_size=2)
    places, by = [room.channel, *room.channel.threads], f"<@{club.director.id}>"
    assert len(places) == 3
    assert club.told(f"{by} started **Friday Night**.")
    await club.slash("pause")
    await interlude()
    assert "Paused by a director" in words(club.card)
    assert "Paused · 4 of 4 players left" in await club.says("list", room.ada)
    await room.wait(900)
    await club.slash("resume")
    assert "**Level 1: 25/50**" in words(club.card)
    assert all(len(club.told(f"{by} {did}", place)) == 1 for place in places for did in ("paused", "resumed"))


async def test_someone_who_is_removed_stays_out(room, club):
    await club.create(room.ada, room.ben, room.cy, room.moderator)
    await club.slash("remove", player=room.cy)
    assert "cannot enter" in said(await club.press(room.cy, "Register"))
    await club.slash("start")
    assert "when their hand ends" in await club.says("remove", player=room.ben)
    assert [told.mentions[-1].id for told in club.told(" removed ")] == [room.cy.id, room.ben.id]
    await club.play(room.ada, room.moderator, until=lambda: "2 of 3" in words(club.card), choice=None)
    assert "3rd · **Ben** · removed" in said(await club.press(room.ada, "Standings"))


async def test_ending_early_places_by_chips(room, club):
    room.stack("AsAh", "7c2d")
    await club.start(room.ada, room.ben)
    assert "ends with the hands in play" in await club.confirm("end", "End it")
    assert club.told("is ending **Friday Night** early")
    await club.play(room.ada, room.ben, until=lambda: "Final standings" in words(club.card), choice=None)
    first, second = [line for line in words(club.card).splitlines() if line.endswith(" chips")]
    assert (first[:3], first[-11:], second[:3], second[-11:]) == ("1st", "5,050 chips", "2nd", "4,950 chips")


async def test_cancelling_asks_first_and_gives_no_places(room, club):
    await club.start(room.ada, room.ben)
    card = club.card
    await club.director.click(answer(await club.slash("cancel")), label="Back")
    assert "players left" in words(club.card)
    await club.confirm("cancel", "Cancel it")
    assert club.told(f"<@{club.director.id}> cancelled")
    assert "**Called off**\nA director cancelled it." in words(room.current(card))
    assert not [post for post in room.posts if "Final standings" in words(post)]


async def test_a_weekly_one_is_cancelled_once_or_for_good(room, club):
    await club.create(starts="Friday 20:00", repeat="weekly")
    assert "following week's" in await club.confirm("cancel", "This week only")
    assert f"<t:{FRIDAY_AT_EIGHT + 7 * 24 * 3600}:F>" in await club.says("list")
    await club.confirm("cancel", "Every week")
    assert "No tournament is planned" in await club.says("list")


async def test_of_two_the_director_says_which(room, club):
    await club.create(room.ada, room.ben, name="Late", starts="Friday 22:00")
    await club.create(name="Early", starts="Friday 20:00")
    listed = await club.says("list", room.ada)
    assert listed.index("Early") < listed.index("Late") < listed.index("2 entrants")
    assert "**Early** and **Late**. Choose one" in await club.says("start")
    offered = await club.director.autocomplete(room.channel, "tournament start", "name", "LA")
    assert [choice["value"] for choice in offered] == ["Late"]
    assert "**Late** has started" in await club.says("start", name="late")
    assert "**Late** is paused" in await club.says("pause")
    assert [event.name for event in club.events] == ["Early"]
