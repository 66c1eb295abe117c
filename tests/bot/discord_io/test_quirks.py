"""Discord as it is: where it refuses, loses or hides what the bot sends."""

import re

import pytest
from simcord.backend.errors import BackendError

from bot.discord_io.outgoing.private import CLOSED_DMS_RETRY, TOO_FAST_RETRY
from bot.discord_io.outgoing.retries import RETRIES
from bot.table.features.play.pings import PING_AFTER
from bot.table.requests.router import ACKNOWLEDGE_WITHIN
from tests.bot.app.test_friction import card_notes
from tests.bot.room import answer, labels, said, words
from tests.bot.table.features.test_clock import pings

UNAVAILABLE = BackendError(503, 0, "upstream connect error")


async def test_where_the_bot_cannot_post_no_table_is_opened(room, quirks):
    quirks.shut_out.add(room.channel.id)
    refusal = said(await room.slash(room.ada, "start"))
    assert refusal.startswith("No table was opened.")
    assert "private thread" in refusal
    assert "Connect" in refusal
    quirks.shut_out.clear()
    await room.wait(60)
    assert not room.posts
    assert "Your table is open" in said(await room.slash(room.ada, "start"))


async def test_a_first_post_gets_a_second_try_and_no_more(room, quirks):
    quirks.trouble(UNAVAILABLE, "POST /channels/*", times=2)
    assert "No table was opened. I could not post" in said(await room.slash(room.ada, "start"))
    quirks.trouble("answer lost", "POST /channels/*", times=1)
    assert "Your table is open" in said(await room.slash(room.ada, "start"))
    await room.wait(60)
    assert len(room.posts) == 1


async def test_a_table_that_cannot_be_moved_is_not_said_to_be_moving(room, quirks, three):
    quirks.shut_out.add(room.channel.id)
    assert "does not let me post here" in said(await room.slash(room.ada, "table"))


async def test_a_dm_that_was_opened_too_fast_is_logged_and_sent_again(room, quirks, caplog):
    quirks.trouble(BackendError(403, 40003, "Too fast"), "POST /users/@me/channels", times=1)
    await room.start(room.ada, computers=1)
    assert "A DM was not sent (HTTP 403, code 40003)" in caplog.text
    await room.wait(TOO_FAST_RETRY)
    assert len(room.dms(room.ada)) == 1
    assert not (await room.app.people.get(room.ada.id)).dms_closed_until


async def test_a_person_is_told_once_that_their_dms_are_closed(room, quirks):
    async def told_after_a_hand(wait=0):
        await room.wait(wait)
        if wait:
            await room.press(room.ben, "Resume")
            await room.press(room.ben, "My cards")
        await room.press(room.actor(room.ada, room.ben), "Fold")
        return [note.id for note in room.whispers(room.ben) if "DMs are closed" in note.content]

    quirks.closed_dms.add(room.ben.id)
    await room.start(room.ada, room.ben, computers=0, clock=0)
    (first,) = await told_after_a_hand()
    await room.restart()
    assert await told_after_a_hand(CLOSED_DMS_RETRY) == [first]
    assert not any("DMs are closed" in note.content for note in room.whispers(room.ada))

    quirks.closed_dms.clear()
    await told_after_a_hand(CLOSED_DMS_RETRY)
    assert len(room.dms(room.ben)) == 1
    quirks.closed_dms.add(room.ben.id)
    assert (await told_after_a_hand())[-1] > first


@pytest.mark.parametrize("fault", ["answer lost", "answer hangs"])
async def test_a_click_is_answered_when_the_answer_to_its_acknowledgement_is_lost(room, quirks, three, fault):
    for label, expected in ("My cards", "Your cards in hand"), ("Raise", "Raise to 40"), ("Hint", "Hint"):
        quirks.trouble(fault, "POST /interactions/*", times=1)
        result = await room.press(room.ada, label)
        await room.wait(ACKNOWLEDGE_WITHIN)
        assert expected in said(result)
    quirks.trouble(fault, "POST /interactions/*", times=1)
    result = await room.slash(room.ada, "settings")
    await room.wait(ACKNOWLEDGE_WITHIN)
    assert "Your settings" in said(result)


async def test_a_table_whose_embed_is_removed_is_posted_again(room, quirks, three):
    before, text = room.table.id, room.text
    quirks.remove_embeds(room.channel.id, before)
    await room.env.settle()
    assert room.titled("Hand 1").id > before
    assert room.text == text


async def test_an_embed_removed_while_the_bot_was_down_is_noticed(room, quirks, three, monkeypatch):
    before = room.table.id
    monkeypatch.delattr(type(room.env.bot), "on_raw_message_edit")
    quirks.remove_embeds(room.channel.id, before)
    await room.restart()
    assert room.titled("Hand 1").id > before


async def test_where_uploads_are_refused_the_game_goes_on_in_words(room, quirks, three, caplog):
    caplog.set_level("INFO", "bot")
    ada, ben, _ = three
    quirks.uploads_limited = True
    for person in three:
        await room.go_along(person)
    assert re.search(r"^(`\w+.` ){3}· Pot \*\*60", room.text, re.M)
    assert "Flop" in await room.in_full()
    assert not room.table.attachments
    assert room.table.embeds[0].image.url is None
    assert caplog.text.count("An upload was refused") == 1
    await room.play_on(*three, until="Hand 2")
    assert "hand 2" in card_notes(room, ben)[-1].content
    assert "Hand 2" in words(room.dms(ben)[-1])
    assert "Scores" in said(await room.slash(ada, "scores"))
    told = said(await room.slash(ada, "history"))
    assert "Hand 1, retold" in told
    assert "the file is left out" in told

    quirks.uploads_limited = False
    await room.play_on(*three, until="Hand 3")
    assert room.table.attachments


@pytest.mark.parametrize("moves_first", [False, True])
async def test_a_ping_whose_answer_is_lost_is_still_removed(room, quirks, three, moves_first):
    quirks.trouble("answer lost", "POST /channels/*", times=1)
    await room.wait(PING_AFTER + (0 if moves_first else RETRIES[0]))
    assert len(pings(room)) == 1
    await room.go_along(room.ada)
    await room.wait(RETRIES[0])
    assert not pings(room)


async def test_a_ping_that_cannot_be_removed_at_first_is_removed_later(room, quirks, three, interlude):
    await room.wait(PING_AFTER)
    quirks.trouble(UNAVAILABLE, "DELETE /channels/*")
    await room.go_along(room.ada)
    assert len(pings(room)) == 1
    quirks.troubles.clear()
    await interlude()
    await room.wait(RETRIES[0])
    assert not pings(room)


async def test_refused_amounts_are_shown_on_the_panel_and_do_not_pile_up(room, three):
    panel = answer(await room.press(room.ada, "Raise"))
    await room.press(room.ada, "Pot", panel)
    before = len(room.whispers(room.ada))
    for typed in "lots", "5", "9999":
        await room.type_amount(room.ada, room.current(panel), typed)
    assert len(room.whispers(room.ada)) == before
    assert words(room.current(panel)).endswith("\n9,999 is not a legal amount. Choose from 40 to 1,000.")
    assert "Raise to 70" in labels(room.current(panel))
    await room.type_amount(room.ada, room.current(panel), "100")
    assert words(room.current(panel)).splitlines()[1].startswith("**Raise to 100**")
