import re

import pytest

from bot.discord_io.outgoing.transport import TIMEOUT, TOKEN_LIFE
from tests.bot.room import words


def inbox(room, person):
    """Each DM from the top down: the number of the hand whose cards it has, or else its title's start."""
    return [
        int(hand[1]) if (hand := re.search(r"Hand (\d+) in", words(each))) else each.embeds[0].title[:4]
        for each in room.dms(person)
    ]


async def fold(room):
    await room.press(room.actor(room.ada, room.ben), "Fold")


@pytest.fixture
async def first(room):
    """Ada's DM in hand 1."""
    room.stack("7s2h", "AsAh")
    room.stack("KdKc", "9s4d")
    await room.start(room.ada, room.ben, computers=0, hands_per_level=100)
    return room.dms(room.ada)[0]


async def test_each_hand_edits_the_one_dm(room, first, interlude):
    picture = await first.attachments[0].read()
    await interlude()
    await fold(room)
    (edited,) = room.dms(room.ada)
    assert edited.id == first.id
    assert "`K♦` `K♣`" in words(edited)
    assert f"/{room.table.id})" in words(edited)
    assert [await each.read() != picture for each in edited.attachments] == [True]
    for _ in range(3):
        await fold(room)
    assert inbox(room, room.ada) == [5]
    assert room.dms(room.ada)[0].id == first.id


async def test_a_deleted_dm_is_replaced_in_silence(room, first):
    room.env.backend.delete_message(first.channel.id, first.id)
    await fold(room)
    (second,) = room.dms(room.ada)
    await fold(room)
    assert [(each.id, each.flags.silent) for each in room.dms(room.ada)] == [(second.id, True)]
    assert inbox(room, room.ada) == [3]


async def test_a_hint_stays_and_the_cards_come_down_below_it_once(room, first, interlude):
    await room.press(room.ada, "Hint")
    await interlude()
    await fold(room)
    assert inbox(room, room.ada) == ["Hint", 2]
    moved = room.dms(room.ada)[-1]
    assert moved.flags.silent
    await fold(room)
    assert inbox(room, room.ada) == ["Hint", 3]
    assert room.dms(room.ada)[-1].id == moved.id


async def test_cards_that_the_channel_cannot_show_are_a_new_dm_that_notifies(room, first):
    await room.slash(room.ada, "pause")
    await room.wait(TOKEN_LIFE + 1)
    await room.slash(room.ada, "resume")
    await fold(room)
    assert (inbox(room, room.ada), inbox(room, room.ben)) == ([2], [1, 2])
    assert not room.dms(room.ben)[-1].flags.silent
    await fold(room)
    assert inbox(room, room.ben) == [1, 3]


async def test_two_games_at_once_each_keep_their_own(room, first, interlude):
    channels = room.channel, room.guild.create_text_channel("more-poker")
    room.channel = channels[1]
    await room.start(room.ada, room.ben, computers=0)
    before = [each.id for each in room.dms(room.ada)]
    await interlude()
    for room.channel in *channels, channels[0]:
        await fold(room)
    assert inbox(room, room.ada) == [3, 2]
    assert [each.id for each in room.dms(room.ada)] == before


async def test_an_edit_that_hangs_gives_way_to_the_newest_cards(room, first, quirks):
    quirks.trouble("hangs", "PATCH /channels/*", person=room.ada, times=1)
    for _ in range(3):
        await fold(room)
    await room.wait(TIMEOUT + 1)
    assert inbox(room, room.ada) == [4]


async def test_a_dm_whose_answer_was_lost_is_found_again(room, quirks):
    quirks.trouble("answer lost", "POST /channels/*", person=room.ada, times=1)
    await room.start(room.ada, room.ben, computers=0)
    await fold(room)
    assert inbox(room, room.ada) == [2]
