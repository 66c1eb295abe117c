from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot.common.settings.club import Threading
from bot.discord_io.incoming.permissions import invite_link
from bot.table.features.threads.keeper import ARCHIVE_AFTER, RETRY
from bot.table.publishing.feeds.feed import BURIED
from bot.table.running.registry import TABLES_PER_HOST
from bot.table.storage.clubs import Clubs
from tests.bot.room import buttons, labels, said, words

pytestmark = pytest.mark.long


@contextmanager
def inside(room, place=None):
    """The channel's newest thread, unless another place is given."""
    outside, room.channel = room.channel, place or room.channel.threads[-1]
    try:
        yield room.channel
    finally:
        room.channel = outside


def posted(room):
    """Without the line that Discord adds about a new thread."""
    return [message for message in room.posts if not message.is_system()]


def state(room, thread):
    return room.env.backend.get_channel(thread.id)


def allow_only_the_first_releases_permissions(room):
    room.env.backend.guilds[room.guild.id].members[room.env.bot.user.id].role_ids.clear()
    denied = discord.PermissionOverwrite(create_public_threads=False)
    room.channel = room.guild.create_text_channel("old", overwrites={room.guild.default_role: denied})


async def bury(room, times):
    for _ in range(times * BURIED):
        await room.cy.send(room.channel, "chat")


async def finish_a_game_in_a_thread(room):
    await room.slash(room.ada, "start", thread=True)
    with inside(room) as thread:
        await room.press(room.ada, "Deal")
        await room.play_on(room.ada, shove=True)
    return thread


def test_the_invite_asks_to_open_threads_and_for_nothing_more_than_before():
    asked = int(parse_qs(urlsplit(invite_link(1)).query)["permissions"][0])
    assert asked == 274878024704 | discord.Permissions(create_public_threads=True, create_events=True).value


async def test_a_game_in_a_thread_leaves_one_card_that_ends_as_the_result(room, quirks, interlude):
    reply = said(await room.slash(room.ada, "start", thread=True))
    (thread,) = room.channel.threads
    assert thread.mention in reply
    assert thread.name == "Hold'em with Ada"
    for _ in range(2):
        assert f"{thread.mention}. You have a seat" in said(await room.press(room.ben, "Join"))
    assert "Gathering in the thread: **Ada** and **Ben**" in room.text
    assert {room.ada.id, room.ben.id} <= state(room, thread).thread_members.keys()
    await interlude()
    with inside(room):
        await room.press(room.ben, "Deal")
    assert "Playing in" in room.text
    with inside(room):
        await room.play_on(room.ada, room.ben, shove=True)
        standings = room.table.embeds[0].description
    (card,) = posted(room)
    assert standings in words(card)
    assert "Scores" in said(await room.press(room.cy, "Scores"))
    assert not state(room, thread).thread_metadata.archived
    await interlude()
    await room.wait(ARCHIVE_AFTER)
    assert state(room, thread).thread_metadata.archived


async def test_a_second_game_in_a_channel_gets_a_thread_and_a_third_in_that_is_refused(room):
    await room.start(room.ada)
    first = await room.saved()
    assert "The table is in" in said(await room.slash(room.ben, "start", mode="cash"))
    with inside(room):
        assert "cash game" in room.text
        assert "already has a game" in said(await room.slash(room.cy, "start"))
    assert await room.saved() == first


async def test_a_club_can_give_every_table_a_thread(room):
    await Clubs(room.app.database).change(room.guild.id, threads=Threading.ALWAYS)
    await room.slash(room.ada, "start", chips=700)
    assert room.channel.threads[0].mention in said(await room.slash(room.ben, "join"))
    await room.slash(room.ben, "start", thread=False, last_settings=True)
    assert len(room.channel.threads) == 2
    assert "700 chips each" in room.text


async def test_a_full_table_has_no_join_and_a_closed_lobby_says_so(room):
    await room.slash(room.ada, "start", thread=True, seats=2)
    await room.press(room.ben, "Join")
    assert labels(room.table) == []
    with inside(room):
        await room.press(room.ben, "Leave")
    assert labels(room.table) == ["Join"]
    with inside(room):
        await room.press(room.ada, "Leave")
    assert "has closed" in room.text


async def test_playing_again_in_the_thread_keeps_it_open_and_its_card_in_use(room):
    thread = await finish_a_game_in_a_thread(room)
    with inside(room):
        await room.press(room.ada, "Play again")
    await room.wait(ARCHIVE_AFTER)
    assert not state(room, thread).thread_metadata.archived
    assert [labels(card) for card in posted(room)] == [["Join"]]


async def test_playing_again_from_the_card_opens_one_new_thread_for_everyone(room):
    await finish_a_game_in_a_thread(room)
    result = room.table
    await room.press(room.ada, "Play again", result)
    _, new = room.channel.threads
    assert f"{new.mention}. You have a seat." in said(await room.press(room.ben, "Play again", result))
    with inside(room):
        assert "**Ben**" in room.text
    assert len(room.channel.threads) == 2


async def test_without_the_permission_a_server_plays_as_before_and_is_told_how_to_grant_it(room):
    allow_only_the_first_releases_permissions(room)
    opened = said(await room.slash(room.ada, "start", thread=True))
    refused = said(await room.slash(room.ben, "start"))
    assert "Your table is open" in opened
    assert "already has a game" in refused
    for reply in opened, refused, said(await room.slash(room.ada, "table", thread=True)):
        assert "I need **Create Public Threads**. A moderator can allow that" in reply
    await room.press(room.ada, "Deal")
    await bury(room, 3)
    assert (room.channel.threads, room.announced) == ([], [])


async def test_a_voice_chat_has_no_threads_so_its_table_stays(room):
    room.channel = room.guild.create_voice_channel("lounge")
    assert "only in a text channel" in said(await room.slash(room.ada, "start", thread=True))
    assert "Deal" in labels(room.table)


@pytest.mark.parametrize("status", [403, 503])
async def test_a_thread_that_cannot_be_opened_leaves_no_card(room, status):
    room.env.inject_error("POST", "/channels/*/threads", status=status, times=1)
    assert "did not let me open a thread" in said(await room.slash(room.ada, "start", thread=True))
    assert not posted(room)


async def test_too_many_tables_are_refused_before_a_thread_is_opened(room):
    for _ in range(TABLES_PER_HOST):
        await room.slash(room.ada, "start")
    assert "tables at once" in said(await room.slash(room.ada, "start"))
    assert len(room.channel.threads) == TABLES_PER_HOST - 1


async def test_a_game_outlasts_its_card_and_a_card_its_thread(room):
    await room.slash(room.ada, "start", thread=True)
    await room.moderator.delete(room.table)
    with inside(room):
        await room.press(room.ada, "Deal")
        assert "Fold" in labels(room.table)
    await room.slash(room.ben, "start", thread=True)
    room.env.backend.delete_channel(room.channel.threads[-1].id)
    await room.wait(ARCHIVE_AFTER)
    assert ["has closed" in words(card) for card in posted(room)] == [True]


async def test_the_card_and_the_archiving_are_tried_again_after_a_fault(room):
    await room.slash(room.ada, "start", thread=True)
    (thread,) = room.channel.threads
    for route in f"/channels/{room.channel.id}/messages/*", f"/channels/{thread.id}":
        room.env.inject_error("PATCH", route, status=503, times=1)
    with inside(room):
        await room.press(room.ada, "Leave")
    assert "Gathering" in room.text
    await room.wait(RETRY)
    assert "has closed" in room.text
    await room.wait(ARCHIVE_AFTER)
    assert state(room, thread).thread_metadata.archived


async def test_a_table_that_keeps_being_buried_offers_once_to_move_and_plays_on_there(room, three, interlude):
    await room.wait(15)
    await bury(room, 1)
    assert room.announced == []
    await bury(room, 3)
    (offer,) = [message for message in room.posts if "burying" in message.content]
    assert "Only the host" in said(await room.press(room.ben, "Move to a thread", offer))
    before = (await room.saved()).game
    await room.send_clicks(*[(room.ada, buttons(offer)["Move to a thread"].custom_id)] * 2)

    (thread,) = room.channel.threads
    lobby, card = posted(room)  # The table, the ping and the offer have gone.
    assert "has begun" in words(lobby)
    assert "Playing in the thread" in words(card)
    assert not [note for note in room.whispers(room.ben) if note.attachments]
    assert {person.id for person in three} <= state(room, thread).thread_members.keys()
    await interlude()
    with inside(room):
        assert (await room.saved()).game == before
        await room.play_on(*three, until="Hand 2")
        await bury(room, 2)
        assert room.announced == []
    assert "The table is in" not in said(await room.slash(room.cy, "start"))


async def test_the_host_can_move_a_lobby_by_command(room):
    await room.slash(room.ada, "start")
    assert "has moved to" in said(await room.slash(room.ada, "table", thread=True))
    assert [labels(card) for card in posted(room)] == [["Join"]]
    with inside(room):
        assert "in a thread" in said(await room.slash(room.ada, "table", thread=True))
        await room.press(room.ada, "Deal")
        assert "Fold" in labels(room.table)
