"""Everyone who presses Play again under one game's standings means the same next game."""

import pytest

from tests.bot.room import buttons, said
from tests.bot.table.features.test_threads import finish_a_game_in_a_thread, inside

pytestmark = pytest.mark.long


@pytest.fixture
async def standings(room):
    await room.start(room.ada, room.ben, computers=0, seats=2)
    await room.stop(room.ada)
    return room.table


async def people(room):
    return sorted(person.name for person in (await room.saved()).game.people)


async def test_the_second_friend_is_seated(room, standings, interlude):
    await room.press(room.ada, "Play again", standings)
    await interlude()
    assert said(await room.press(room.ben, "Play again", standings)).startswith("You have a seat.")
    assert "seat in the next game already" in said(await room.press(room.ada, "Play again", standings))
    assert (await people(room), room.channel.threads) == (["Ada", "Ben"], [])


async def test_two_presses_at_once_open_one_game(room, standings):
    again = buttons(standings)["Play again"].custom_id
    await room.send_clicks((room.ada, again), (room.ben, again), on=standings)
    assert (await people(room), room.channel.threads) == (["Ada", "Ben"], [])


async def test_someone_who_finds_it_full_gets_a_table_of_their_own(room, standings):
    for person in room.ada, room.ben:
        await room.press(person, "Play again", standings)
    assert "Your table is open" in said(await room.press(room.cy, "Play again", standings))
    assert (await people(room), len(room.channel.threads)) == (["Ada", "Ben"], 1)


async def test_a_friend_is_seated_after_the_first_deal_too(room):
    await room.start(room.ada, room.ben)
    await room.stop(room.ada)
    result = room.table
    await room.press(room.ada, "Play again", result)
    await room.press(room.ada, "Deal")
    assert "dealt in from the next hand" in said(await room.press(room.ben, "Play again", result))


@pytest.mark.parametrize("thread", [False, True])
async def test_an_unrelated_lobby_is_neither_joined_nor_in_the_way(room, standings, thread):
    await room.slash(room.ada, "start", mode="cash", thread=thread)
    assert "Your table is open" in said(await room.press(room.ben, "Play again", standings))
    games = [session.game for session in room.app.router._registry.open]
    assert [(game.settings.mode, [p.name for p in game.people]) for game in games] == [
        ("cash", ["Ada"]),
        ("tournament", ["Ben"]),
    ]


async def test_a_press_on_the_card_finds_the_game_that_was_opened_in_the_thread(room):
    thread = await finish_a_game_in_a_thread(room)
    card = room.table
    again = buttons(card)["Play again"].custom_id
    with inside(room):
        await room.press(room.ada, "Play again")
    (reply,) = await room.send_clicks((room.ben, again), on=card)
    assert f"{thread.mention}. You have a seat." in said(reply)
