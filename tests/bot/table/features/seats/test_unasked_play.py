"""Nothing is played, charged or taken away that nobody asked for."""

import pytest

from engine.table.table import Absence
from tests.bot.room import answer, labels, open_room, said, words


async def seated(room):
    return [player.name for player in (await room.saved()).game.seated]


async def finish_hand(room, *people):
    number = (await room.saved()).game.hand_number
    while (await room.saved()).game.hands_played < number:
        await room.go_along(room.actor(*people))


@pytest.mark.parametrize("mode", ["cash", "tournament"])
async def test_a_computer_that_makes_way_plays_its_hand_out(room, mode, interlude):
    room.stack("AsAh", "7s2h", board="AdAc9h5s3c")
    await room.start(room.ada, computers=1, seats=2, mode=mode)
    await room.press(room.ben, "Join")
    await interlude()
    await room.wager(room.ada, 60)
    await finish_hand(room, room.ada)
    played = (await room.app.games.hand(1, 1)).played
    assert Absence.AWAY not in played.unchosen.values()
    assert "**Mabel** wins" in words(room.titled("Hand 1"))
    assert await seated(room) == ["Ada", "Ben"]


@pytest.mark.parametrize("mode", ["cash", "tournament"])
async def test_a_computer_stays_if_the_friend_goes_before_the_hand_ends(room, mode):
    await room.start(room.ada, computers=1, seats=2, mode=mode)
    await room.press(room.ben, "Join")
    await room.slash(room.ben, "leave")
    await room.press(room.ada, "Fold")
    game = (await room.saved()).game
    assert (game.ending, game.hand_number > 1, await seated(room)) == (None, True, ["Ada", "Mabel"])


async def test_a_computer_comes_back_with_its_stack_when_the_friend_leaves(room, interlude):
    await room.start(room.ada, computers=1, seats=2, mode="cash")
    await room.press(room.ben, "Join")
    await room.press(room.ada, "Fold")
    await interlude()
    await room.slash(room.ben, "leave")
    await finish_hand(room, room.ada)
    await interlude()
    assert await seated(room) == ["Ada", "Mabel"]
    mabel = (await room.app.games.hand(1, 2)).session.game.find(-1)
    assert (mabel.seated, mabel.stack, mabel.bought) == (True, 1010, 1000)
    assert "**Ada** to act" in room.text


async def test_the_lobbys_computers_come_back_once_all_the_friends_have_gone(room, interlude):
    mabel = room.person("Mabel")  # A computer must then take another name.
    await room.start(room.ada, room.ben, mabel, computers=2, mode="cash")
    await room.slash(room.ben, "leave")
    await room.wager(room.ada, 60)
    await room.press(mabel, "Fold")
    assert len(await seated(room)) == 2
    await room.slash(room.ada, "leave")
    await room.press(mabel, "Fold")
    await interlude()
    game = (await room.saved()).game
    assert [player.computer for player in game.seated] == [False, True, True]
    assert len({player.name for player in game.players}) == 3


async def test_no_computer_joins_a_table_that_chose_to_have_none(room):
    await room.start(room.ada, room.ben, computers=0, mode="cash")
    await room.slash(room.ada, "leave")
    assert await seated(room) == ["Ben"]


async def test_sitting_out_takes_effect_from_the_next_hand(room, interlude):
    room.stack("KsKh", "QsQh", "AsAh")
    await room.start(room.ada, room.ben, room.cy, computers=0, mode="cash")
    await room.wager(room.ada, 400)
    assert "You play this hand out" in said(await room.press(room.ada, "Sit out"))
    await interlude()
    assert "Sit out" not in labels(await room.more(room.ada))
    await room.wager(room.ben, 800)
    await room.press(room.cy, "Fold")
    await finish_hand(room, room.ada, room.ben)
    assert "**Ada** wins 1,620" in words(room.titled("Hand 1"))
    assert "Sitting out: Ada" in await room.in_full()


async def test_im_back_takes_back_sitting_out_from_the_next_hand(room):
    await room.start(room.ada, room.ben, computers=0, mode="cash")
    await room.press(room.ada, "I'm back", answer(await room.press(room.ada, "Sit out")))
    await room.press(room.ada, "Fold")
    assert room.table.embeds[0].title == "Hand 2"


async def test_the_clock_still_sits_out_someone_who_asked_and_walked_away(room):
    await room.start(room.ada, room.ben, computers=0, mode="cash", clock=15)
    await room.press(room.ada, "Sit out")
    await room.wait(16)
    await room.wait(31)
    assert "Sitting out: Ada" in room.text


async def test_a_host_who_pauses_and_sits_out_stays_the_host(room, interlude):
    await room.start(room.ada, room.ben, room.cy, computers=0, mode="cash")
    await room.press(room.ada, "Fold")
    await room.slash(room.ada, "pause")
    assert "You are sitting out" in said(await room.press(room.ada, "Sit out"))
    await interlude()
    assert room.announced == []
    assert "Only the host" in said(await room.slash(room.ben, "resume"))
    assert "Play goes on" in said(await room.slash(room.ada, "resume"))


async def test_someone_who_busts_can_rebuy_in_time_for_the_next_hand(tmp_path):
    async with open_room(f"sqlite+aiosqlite:///{tmp_path}/paced.db", pace=1, real_waits=0.1) as room:
        room.stack("AsAh", "QsQh", "KsKh")
        await room.start(room.ada, room.ben, room.cy, mode="cash", computers=0)
        for move in room.shove, room.go_along:
            await room.wait(2)
            await move(room.actor(room.ada, room.ben))
        await room.wait(2)
        await room.press(room.cy, "Fold")
        while not (await room.saved()).game.hands_played:
            await room.wait(1)
        await room.wait(6)
        assert (await room.saved()).game.hand_number == 1
        (offer,) = [note for note in room.whispers(room.ada) if "Rebuy" in labels(note)]
        assert words(offer) == "You are out of chips. Press **Rebuy** to be dealt in."
        assert "from the next hand" in said(await room.press(room.ada, "Rebuy", offer))
        await room.wait(4.1)
        game = (await room.saved()).game
        assert (game.hand_number, room.ada.id in game.dealt) == (2, True)


async def test_there_is_no_rebuy_in_or_after_the_last_hand(room, interlude):
    await room.start(room.ada, room.ben, room.cy, computers=0, mode="cash")
    await room.press(room.ben, "Rebuy")
    await room.slash(room.ada, "last-hand")
    await interlude()
    assert "Rebuy" not in labels(await room.more(room.cy))
    assert "nothing to rebuy for" in said((await room.send_clicks((room.cy, "h1:1:0:rebuy:0")))[0])
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")
    assert "**Ben** · −10 (holds 990, bought 1,000)" in room.text
