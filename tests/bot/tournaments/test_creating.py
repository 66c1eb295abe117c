import pytest
from discord import ChannelType

from bot.privacy.storage.departed import DepartedServers
from bot.table.storage.clubs import Clubs
from tests.bot.room import labels, words
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT


async def test_a_name_is_enough(room, club):
    reply = await club.create()
    assert "**Friday Night** is open for registration." in reply
    assert "`0:00` Level 1: 25/50" in reply
    assert "About 1 h 45 min with 9 players" in reply
    assert "Coaching is off" in reply
    assert "Starts when a director uses `/tournament start`" in words(club.card)
    assert labels(club.card) == ["Register", "Withdraw", "Structure", "Edit"]
    assert not club.events


async def test_it_is_for_manage_events_or_the_director_role(room, club):
    assert "Only a director" in await club.says("create", room.moderator, name="Mine")
    role = room.guild.create_role("Organisers")
    await Clubs(room.app.database).change(room.guild.id, director_role=role.id)
    assert "Only a director" in await club.says("create", room.ada, name="Mine")
    assert not club.cards
    assert "open for registration" in await club.says("create", room.person("Eve", roles=[role]), name="Mine")


async def test_the_time_is_read_in_the_servers_zone_and_echoed(room, club):
    assert "time zone is UTC" in await club.create(starts="Friday 20:00")
    assert f"<t:{FRIDAY_AT_EIGHT}:F>" in words(club.card)
    await Clubs(room.app.database).change(room.guild.id, zone="Europe/Berlin")
    reply = await club.create(name="Berlin", starts="fri 8pm")
    assert f"<t:{FRIDAY_AT_EIGHT - 3600}:F>" in reply
    assert "`Europe/Berlin`" in reply


async def test_what_is_refused_leaves_nothing_behind(room, club):
    for options, cause in [
        ({"starts": "Friday 8:00"}, "morning or evening"),
        ({"starts": "<t:1000000000:F>"}, "has passed"),
        ({"repeat": "weekly"}, "needs a time"),
        ({"setup": "nothing"}, "No set-up is called **nothing**"),
        ({"blinds": "3000/6000"}, "at least two big blinds"),
        ({"name": "\u200b"}, "nothing in it that can be seen"),
    ]:
        assert cause in await club.create(save_as="Usual", **options)
    assert not club.cards
    assert "None is saved" in await club.says("setups")


async def test_two_tournaments_cannot_share_a_name(club):
    await club.create()
    assert "already a tournament called" in await club.create(name=" friday  NIGHT")


@pytest.mark.parametrize("name", ["@everyone **<@1>** [a](https://example.com)", "_" * 60])
async def test_a_name_stays_text(room, club, name):
    await club.start(room.ada, room.ben, name=name)
    assert len(club.cards) == 1
    assert not [post for post in room.posts if name in words(post)]


async def test_a_set_up_is_saved_used_and_deleted(room, club, interlude):
    await club.create(blinds="5/10, 10/20", table_size=6, re_entries=2, save_as="Six max")
    saved = club.tournament.plan.format
    await interlude()
    await club.create(name="Again", setup="six MAX")
    assert club.tournament.plan.format == saved
    await club.create(name="Larger", setup="Six max", table_size=8)
    assert "Tables of 8" in words(club.card)
    assert "2 re-entries" in words(club.card)
    offered = await club.director.autocomplete(room.channel, "tournament create", "setup", "si")
    assert [choice["name"] for choice in offered] == ["Six max"]
    assert "Blinds 5/10" in await club.says("setups")
    assert "None is saved" in await club.says("setups", delete="six max")


async def test_set_ups_go_with_their_server(room, club):
    await club.create(save_as="Usual")
    await club.confirm("cancel", "Cancel it")
    await DepartedServers(room.app.database).purge(room.guild.id)
    assert "None is saved" in await club.says("setups")


async def test_without_threads_only_one_table_is_allowed(room, club):
    await room.env.bot.get_channel(room.channel.id).create_thread(name="side", type=ChannelType.public_thread)
    await room.env.settle()
    (room.channel,) = room.channel.threads
    assert "set `max_players` to 9" in await club.create()
    assert "open for registration" in await club.create(max_players=9)


@pytest.mark.parametrize(
    ("options", "repeats"),
    [
        ({"starts": "Every Friday 8pm"}, True),
        ({"starts": "Fridays at 20:00"}, True),
        ({"starts": "Friday 20:00"}, False),
        ({"starts": "every Friday 8pm", "repeat": "never"}, False),
    ],
)
async def test_every_friday_means_weekly(club, options, repeats):
    assert ("Every week" in await club.create(**options)) == repeats


async def test_blinds_that_dwarf_the_stack_are_refused(club):
    assert "big blind" in await club.create(blinds="5000/10000")
    assert not club.cards


async def test_a_least_field_is_shown_from_the_first(club):
    await club.create(min_players=20)
    assert "with 20 players" in words(club.card)
    assert "It needs 20 players to start." in words(club.card)
