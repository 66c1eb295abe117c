"""Random evenings seldom open a table anywhere but in a new thread."""

import pytest

from tests.bot.evenings.evening import Evening
from tests.bot.evenings.promises import Promise, hold_to
from tests.button_ids import ButtonId


@pytest.mark.parametrize("in_a_thread", [False, True], ids=["an old thread", "the channel"])
async def test_an_old_button_deals_a_practice_game_in_a_place_that_is_free(room, in_a_thread):
    evening = Evening(room, print)
    await evening.command(room.ada, "holdem start", thread=in_a_thread)
    if not in_a_thread:
        await evening.command(room.ben, "holdem start")
    old = next(s for s in evening.seen if s.reader is None and s.channel_id != room.channel.id)
    before, practice = evening.session, ButtonId("practice", 1 if in_a_thread else 2)

    reply, *_ = await evening.press(room.cy, old, practice.custom_id)
    assert "Your Practice game is dealt" in reply.text
    await hold_to(Promise(evening, room.cy, reply, before, low_priority=False))
    assert evening.just_opened.public.channel_id == old.channel_id
    assert (await room.app.games.load(evening.just_opened.id)).session.game.ending
    assert evening.session == before
