"""The picture is never older than the words and buttons beside it."""

import math
from dataclasses import replace

from bot.app.screens import SCREENS
from bot.common.background import QuickWork
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.live_message import LiveMessage
from bot.discord_io.outgoing.posts import Attachment, Post
from bot.discord_io.outgoing.transport import Transport
from bot.table.buttons import More
from bot.table.publishing.avatars import Avatars
from bot.table.publishing.painter import Painter
from tests.engine.telling import changed

HAND = "hand", 9
OLD = Post(title="Hand 9", body="The same words", picture=Attachment("table.png", b"old", "Before"))
NEW = replace(OLD, picture=Attachment("table.png", b"new", "After"))


async def live_message(room):
    await room.start(room.ada)
    transport = Transport(room.env.bot, math.inf)
    return LiveMessage(
        transport, room.channel.id, (await room.saved()).public.era, may_have_posted=True
    ), transport


async def picture_in(message):
    (file,) = message.attachments
    return await file.read()


async def test_a_busy_bot_still_draws_every_move_of_the_computers(room):
    await room.start(room.ada)
    painter, view = Painter(SCREENS, Avatars(room.app.background), QuickWork()), (await room.saved()).public
    games = [changed(view.game, room.ada.id, computer=True, name=f"Ada {n}") for n in range(30)]
    posts = [await painter.page(replace(view, game=game), 1) for game in games]
    assert len({post.picture.data for post in posts}) == len(games)


async def test_an_edit_that_lands_late_does_not_leave_its_picture_behind(room):
    live, transport = await live_message(room)
    message_id = await live.put(NEW, None, HAND)
    live.showing = NEW
    await transport.edit(room.channel.id, message_id, OLD)
    await live.put(replace(NEW, body="Later words"), message_id, HAND)
    assert await picture_in(room.titled("Hand 9")) == b"new"


async def test_a_post_that_discord_takes_for_a_repeat_gets_the_newer_picture(room, quirks):
    live, _transport = await live_message(room)
    assert await live.put(OLD, None, HAND) == await live.put(NEW, None, HAND)
    assert await picture_in(room.titled("Hand 9")) == b"new"


async def test_a_replacement_that_was_posted_just_before_a_crash_is_found_and_edited(room):
    live, transport = await live_message(room)
    rows = [[Button("More", mark := More(1, 9))]]
    deleted = await live.put(replace(OLD, rows=rows), None, HAND, mark)
    await transport.delete(room.channel.id, deleted)
    unrecorded = await transport.send(room.channel.id, replace(OLD, rows=rows))
    assert await live.put(replace(NEW, rows=rows), deleted, HAND, mark) == unrecorded.id
    assert await picture_in(room.titled("Hand 9")) == b"new"


async def test_a_new_table_is_uploaded_once(room):
    live, transport = await live_message(room)
    before = len(room.env.http_requests)
    message_id = await live.put(NEW, None, HAND)
    assert [request.method for request in room.env.http_requests[before:]] == ["POST"]
    assert await picture_in(room.titled("Hand 9")) == b"new"
    # Discord does not list a file that an embed shows.
    assert not (await transport.edit(room.channel.id, message_id, NEW)).attachments
