"""What a table says of its hand and its rules is so."""

import pytest

from bot.discord_io.outgoing.posts import Post
from tests.bot.room import answer, said, words
from tests.bot.table.features.test_threads import finish_a_game_in_a_thread, inside
from tests.bot.tournaments.club import Club

pytestmark = pytest.mark.long


async def test_the_table_names_the_last_hand_after_the_flop_too(room, three):
    for person in three:
        await room.go_along(person)
    await room.slash(room.ada, "last-hand")
    assert room.table.embeds[0].title == "Hand 1 · last hand"


async def test_the_lobby_and_the_table_name_the_time_bank(room):
    await room.slash(room.ada, "start", computers=0, clock=15)
    assert "15 seconds a turn and a time bank of 30" in words(room.table)
    await room.press(room.ben, "Join")
    await room.press(room.ada, "Deal")
    assert "time bank" not in words(room.table)
    await room.wait(16)
    assert "Using the time bank · 10 to call" in words(room.table)


async def test_a_card_shown_after_a_muck_contradicts_nothing(room):
    room.stack("AsAh", "4s3h")
    await room.start(room.ada, room.ben, computers=0, house="cardroom", show_one=True)
    await room.play_on(room.ada, room.ben, until="Hand 2")
    choice = answer(await room.press(room.ada, "Show cards", room.titled("Hand 1")))
    await room.press(room.ada, choice.message.components[0].children[0].label, choice)
    assert "and every rival mucked.\nAda shows `4♠`" in words(room.titled("Hand 1"))


async def test_a_threads_game_is_found_under_its_standings_in_the_channel(room, interlude):
    await finish_a_game_in_a_thread(room)
    await interlude()
    assert "Final standings" in words(room.table)
    with inside(room):
        expected = [said(await room.slash(room.ada, command)) for command in ("scores", "history", "review")]
    assert [
        said(await room.slash(room.ada, command)) for command in ("scores", "history", "review")
    ] == expected
    assert "no game" not in "".join(expected)


async def test_of_a_channels_game_and_a_threads_the_one_that_ended_last_is_meant(room):
    await room.start(room.ben, room.cy, computers=0)
    await room.press(room.ben, "Fold")
    await finish_a_game_in_a_thread(room)
    assert "Ben" in said(await room.slash(room.ada, "scores"))
    await room.wait(5)
    await room.stop(room.ben)
    assert "Ben" in said(await room.slash(room.ada, "scores"))
    await room.wait(5)
    await finish_a_game_in_a_thread(room)
    assert "Ben" not in said(await room.slash(room.ada, "scores"))


def test_a_reply_that_is_too_long_is_cut_rather_than_lost():
    post = Post("word " * 1000)
    for sent in post.to_send(), post.to_edit():
        assert (len(sent["content"]), sent["content"][:9], sent["content"][-1]) == (2000, "word word", "…")


async def test_the_channel_is_told_of_the_last_hand_once(room, three):
    for _ in range(2):
        await room.slash(room.ada, "last-hand")
    assert room.announced == [f"<@{room.ada.id}> has made hand 1 the last."]


async def test_someone_who_stopped_their_dms_is_not_told_that_their_cards_come_by_dm(room):
    await room.start(room.ada, room.ben, computers=0)
    await room.ada.user.click(room.dms(room.ada)[-1], label="Stop these DMs")
    await room.stop(room.ada)

    async def ways_in(person):
        club = Club(room)
        await club.create(name=person.name)
        yield await club.press(person, "Register")
        yield await room.slash(person, "start")
        await room.stop(person)
        await room.slash(room.cy, "start")
        yield await room.press(person, "Join")
        await room.stop(room.cy)
        await room.slash(room.cy, "start", thread=True)
        yield await room.press(person, "Join")

    for person, where in (room.ada, "under the table"), (room.ben, "by DM"):
        assert [f"Your cards come {where}" in said(reply) async for reply in ways_in(person)] == [True] * 4
