"""No call to Discord waits for ever, or holds up anybody else."""

import asyncio
from datetime import timedelta

import discord
import pytest

from bot.common.storage.errors import StorageError
from bot.discord_io.incoming.limits import REQUESTS_AT_ONCE
from bot.discord_io.outgoing.borrowed import BORROWED_TIMEOUT
from bot.discord_io.outgoing.transport import TIMEOUT
from bot.table.features.history.files import HandFiles
from bot.table.running.runner import LONGEST_QUEUE
from tests.bot.app.test_friction import card_notes
from tests.bot.room import answer, buttons, said, words
from tests.bot.table.features.test_clock import BANK, TURN

pytestmark = pytest.mark.long

HOUR = 60 * 60


async def test_a_hung_private_message_holds_up_nobody_else(room, quirks, three):
    ada, ben, cy = three
    quirks.trouble("hangs", "* /webhooks/*", person=ada)
    await room.press(ada, "My cards")
    for _ in range(REQUESTS_AT_ONCE + 1):
        assert "Your cards in hand 1" in said(await room.press(ben, "My cards"))
    await room.press(ada, "Fold")
    await room.wait(BORROWED_TIMEOUT)
    await room.press(ben, "Fold")
    assert all("hand 2" in card_notes(room, person)[-1].content for person in (ben, cy))

    quirks.troubles.clear()
    await room.wait(2 * TIMEOUT)
    assert "Your cards in hand 2" in said(await room.press(ada, "My cards"))


async def test_a_hung_dm_holds_up_no_other_dm(room, quirks):
    quirks.trouble("hangs", "POST /channels/*", person=room.ben)
    await room.start(room.ada, room.ben, room.cy, computers=0)
    assert [len(room.dms(person)) for person in (room.ada, room.ben, room.cy)] == [1, 0, 1]


async def test_a_move_is_never_refused_for_being_busy(room, quirks, three):
    ada = three[0]
    offered = buttons(room.table) | buttons(await room.more(ada))
    quirks.trouble("hangs", "POST /webhooks/*", person=ada)
    asides = [(ada, offered[label].custom_id) for label in ("My cards", "Hint", "Scores", "Raise")]
    await room.send_clicks(*asides * (REQUESTS_AT_ONCE + 1))
    await room.go_along(ada)
    assert "Ada calls" in room.text
    await room.wait(3 * TIMEOUT)


async def test_a_hung_post_is_given_up_on_and_tried_again(room, quirks, three):
    quirks.trouble("hangs", "PATCH *", times=2)  # By the click's token, and then by the channel.
    await room.go_along(room.ada)
    await room.wait(BORROWED_TIMEOUT + TIMEOUT - 1)
    assert "Ada calls" not in room.text
    await room.wait(3)
    assert "Ada calls" in room.text


async def test_a_click_does_not_queue_for_ever_behind_a_stuck_save(room, quirks, three, monkeypatch):
    async def stuck(*_arguments, **_options):
        await asyncio.sleep(2 * LONGEST_QUEUE)
        raise StorageError("stuck")

    monkeypatch.setattr(room.app.games, "save", stuck)
    await room.go_along(room.ada)
    behind = await room.slash(room.ben, "leave")
    await room.wait(LONGEST_QUEUE)
    assert "nothing was changed" in said(behind)
    await room.wait(LONGEST_QUEUE)


@pytest.fixture
def set_clock(monkeypatch):
    true_time = discord.utils.utcnow
    return lambda ahead: monkeypatch.setattr(
        discord.utils, "utcnow", lambda: true_time() + timedelta(seconds=ahead)
    )


@pytest.mark.parametrize("ahead", [-HOUR, HOUR])
async def test_setting_the_machines_clock_stops_no_post_and_changes_no_turn(room, three, set_clock, ahead):
    set_clock(ahead)
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")
    assert "**Ben** to act" in words(room.titled("Hand 2"))
    set_clock(2 * ahead)
    await room.wait(TURN - 1)
    assert not (await room.saved()).public.on_bank
    await room.wait(2)
    assert (await room.saved()).public.on_bank


async def test_a_clock_set_back_while_the_bot_is_down_stalls_no_table(room, three, set_clock):
    set_clock(-HOUR)
    await room.restart()
    await room.wait(TURN + BANK)
    assert "**Ben** to act" in room.text


async def test_a_hand_is_retold_before_its_file_is_written(room, three, monkeypatch):
    export = HandFiles.phh

    async def slowly(*arguments):
        await asyncio.sleep(9)
        return await export(*arguments)

    monkeypatch.setattr(HandFiles, "phh", slowly)
    for _ in range(4):
        await room.press(room.actor(*three), "Fold")
    reader = room.actor(*three)
    told = answer(await room.slash(reader, "history", hand=1))
    assert "Hand 1, retold" in words(told)
    again = said(await room.slash(reader, "history", hand=2))
    assert "Hand 2, retold" in again
    assert "still writing another file" in again
    assert "more than I can take" not in said(await room.press(reader, "Hint"))
    await room.press(reader, "Later", told)
    await room.wait(9)
    assert "Hand 2, retold" in words(room.current(told))
    assert [file.filename for file in room.current(told).attachments] == ["holdem-game-1-hands-1-2.phhs"]
