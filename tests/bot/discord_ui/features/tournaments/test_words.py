"""What a tournament says is so, and a command or a button acts on what its user meant."""

from tests.bot.club_night import ClubNight
from tests.bot.discord_ui.features.club_play.asking import told
from tests.bot.room import words


async def test_a_bare_start_does_not_start_another_while_one_is_running(room, club):
    await club.start(room.ada, room.ben, name="Tonight")
    await club.create(room.cy, room.moderator, name="Friday", starts="Friday 20:00")
    assert "**Tonight** has started already" in await club.says("start")
    assert "2 entrants" in await club.says("list")
    assert "**Friday** has started" in await club.says("start", name="Friday")


async def test_among_many_long_names_a_bare_start_names_a_few(room, club):
    for number in range(20):
        await room.wait(600)
        await club.create(name=f"{number:02}" + "*" * 58)
    assert "and 15 others. Choose one with the `name` option." in await club.says("start")


async def test_with_no_buy_in_nothing_is_said_to_be_paid(room):
    night = await ClubNight.open(room, 4, seats=2, paid_places=2, late_levels=0)
    said = [words(room.table)]
    await night.play_to_the_end()
    await room.wait(10)
    said += [text for place in (room.channel, *room.channel.threads) for text in night.said_in(place)]
    assert any("you finish in 2nd place" in text for text in said)
    assert [text for text in said if "paid" in text] == []


async def test_with_a_buy_in_the_paid_places_are_named(room, club):
    await told(room, club.director, "settings", bankroll=True)
    await club.start(room.ada, room.ben, room.cy, buy_in=100, paid_places=2, late_entry=0)
    assert "2 places are paid" in words(club.card)
    await club.play(room.ada, room.ben, room.cy, until=lambda: "Final standings" in words(club.card))
    assert club.told("That is a paid place.")
