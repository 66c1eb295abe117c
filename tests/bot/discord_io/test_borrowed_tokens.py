"""Tables are posted and edited with their players' clicks, which Discord does not count."""

from unittest.mock import patch

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.common.storage.errors import StorageError
from bot.discord_io.outgoing.borrowed import BORROWED_TIMEOUT
from bot.table.rules.pages import Cursor
from tests.bot.room import labels, words

pytestmark = pytest.mark.long


def counted(room):
    return [r for r in room.env.http_requests if not r.path.startswith(("/interactions", "/webhooks"))]


async def test_a_solo_hand_played_from_the_seat_message_costs_only_its_dm(room):
    ada = room.ada
    await room.start(ada, chips=100_000)
    before, inbox = len(counted(room)), f"/channels/{ada.user.dm_channel.id}/messages/{room.dms(ada)[0].id}"
    while (await room.saved()).game.hand_number < 4:
        least, *_ = labels(room.seat(ada))
        cheap = least != "All in" and (await room.saved()).game.hand.pot < 500
        otherwise = "Check" if "Check" in labels(room.table) else "Fold"
        await (room.press(ada, least, room.seat(ada)) if cheap else room.press(ada, otherwise))
    hands = (await room.saved()).game.hand_number
    assert [request.path for request in counted(room)[before:]] == [inbox] * (hands - 1)


@pytest.mark.parametrize("fault", ["answer lost", "answer hangs", "hangs"])
async def test_a_table_whose_post_is_in_doubt_appears_once(room, quirks, fault):
    await room.start(room.ada, room.ben, computers=0)
    quirks.trouble(fault, "POST /webhooks/*", person=room.ada, times=1)
    await room.press(room.ada, "Fold")
    await room.wait(BORROWED_TIMEOUT)
    await room.go_along(room.ben)
    assert "Ben calls 10" in words(room.titled("Hand 2"))


async def test_a_table_that_was_posted_just_before_a_crash_is_found_again(room):
    await room.start(room.ada, room.ben, computers=0)
    with patch.object(room.app.games, "claim_page", side_effect=StorageError("dead")):
        await room.press(room.ada, "Fold")
        await room.app.background.close()
    posted = room.titled("Hand 2").id
    await room.restart()
    await room.go_along(room.ben)
    assert room.titled("Hand 2").id == posted
    assert "Ben calls 10" in words(room.table)


async def test_of_two_processes_that_post_a_table_the_slower_takes_its_own_down(room):
    await room.start(room.ada, room.ben, computers=0)
    games, backend, theirs = room.app.games, room.env.backend, []
    claim = games.claim_page

    async def overtaken(game_id, cursor):
        ours = backend.get_message(room.channel.id, cursor.message_id)
        copy = {"embeds": ours.embeds, "components": ours.components}
        theirs.append(backend.create_message(room.channel.id, backend.bot_user.id, **copy).id)
        assert await claim(game_id, Cursor(cursor.page, theirs[0]))
        return await claim(game_id, cursor)

    with patch.object(games, "claim_page", overtaken):
        await room.press(room.ada, "Fold")
    assert [room.titled("Hand 2").id] == theirs


async def test_a_token_posts_nothing_where_the_bot_may_not(room):
    await room.start(room.ada, room.ben, computers=0)
    backend = room.env.backend
    silenced = Overwrite(backend.bot_user.id, 1, 0, discord.Permissions(send_messages=True).value)
    backend.set_overwrite(room.channel.id, silenced)
    await room.press(room.ada, "Fold")
    assert room.table.embeds[0].title == "Hand 1"
