import pytest

from tests.bot.room import answer, labels, said, words

pytestmark = pytest.mark.long


def chips(table):
    return sum(player.stack for player in table.game.all_players)


async def test_one_person_plays_the_classic_game_to_its_end(room):
    await room.slash(room.ada, "start")
    assert {"Join", "Leave", "Deal"} <= set(labels(room.table))
    assert all(name in room.text for name in ("Ada", "Mabel", "Otto", "June"))

    await room.press(room.ada, "Deal")
    assert "Blinds 10/20 · rise to 15/30 in 5 hands" in await room.in_full("Hand 1")
    await room.play_on(room.ada)

    table = await room.saved()
    assert chips(table) == 4000
    assert all(player.place for player in table.game.all_players)
    hands = range(1, table.game.hands_played + 1)
    assert all(" wins " in words(room.titled(f"Hand {number}")) for number in hands)
    (mailed,) = room.dms(room.ada)
    assert f"Hand {hands[-1]} in" in words(mailed)

    await room.press(room.ada, "Play again")
    assert "Deal" in labels(room.table)


async def test_three_people_play_on_through_a_restart_and_closed_dms(room):
    closed = room.ben.user.dm_channel.id
    room.env.inject_error("POST", f"/channels/{closed}/messages", status=403, code=50007, times=None)
    people = room.ada, room.ben, room.cy
    await room.start(*people)
    await room.go_along(room.actor(*people))
    before, cards = await room.text_and_more(), said(await room.press(room.ben, "My cards"))

    await room.restart()
    assert await room.text_and_more() == before
    assert said(await room.press(room.ben, "My cards")) == cards
    await room.play_on(*people, until="Hand 3")
    await room.play_on(*people, shove=True)

    assert chips(await room.saved()) == 4000
    assert not room.dms(room.ben)
    assert sum(r.path == f"/channels/{closed}/messages" for r in room.env.http_requests) == 1


async def test_a_result_tells_side_pots_shown_hands_and_returned_bets(room):
    ada, ben, cy, di = room.ada, room.ben, room.cy, room.person("Di")
    room.stack("4c5d", "4d5c", "4h5s", "4s5h")
    room.stack("AsAh", "KsKh", "6c6d", "QsQh")  # Cy, Di, Ada, Ben
    await room.start(ada, ben, cy, di)
    await room.wager(di, 60)
    for person in ada, ben, cy:
        await room.press(person, "Fold")
    assert "40 returned to Di" in await room.in_full("Hand 1")

    await room.press(ada, "Fold")
    await room.wager(ben, "All in")
    assert "Call 970" in labels(room.table)
    await room.go_along(cy)
    await room.go_along(di)

    result = await room.in_full("Hand 2")
    assert "Main pot 2,940\n**Cy** wins 2,940" in result
    assert "Side pot 20\n**Di** wins 20" in result
    assert "Pair of aces: `A♠` `A♥` `J♠` `9♥` `7♦`" in result
    assert "Ben · 0 · out in 4th place" in result
    assert "6♣" not in result

    scores = said(await room.slash(ada, "scores"))
    assert "After hand 1\nAda 1,000 · Ben 990 · Cy 980 · Di 1,030" in scores
    assert "After hand 2\nAda 1,000 · Ben 0 · Cy 2,940 · Di 60" in scores
    assert said(await room.press(ben, "Scores")) == scores


async def test_stopping_asks_first_and_voids_the_hand(room):
    await room.start(room.ada, room.ben, room.cy, room.person("Di"))
    assert "Only the host" in said(await room.slash(room.ben, "stop"))

    question = answer(await room.slash(room.moderator, "stop"))
    assert room.table.embeds[0].title == "Hand 1"
    await room.press(room.moderator, "Stop the game", question)

    assert "void" in room.text
    assert [player.stack for player in (await room.saved()).game.all_players] == [1000] * 4


async def test_a_result_that_was_saved_but_not_posted_goes_out_after_a_restart(room):
    people = room.ada, room.ben, room.cy, room.person("Di")
    await room.start(*people)
    for _ in range(2):
        await room.press(room.actor(*people), "Fold")
    room.env.inject_error("PATCH", "*", status=503, times=None)
    await room.app.background.close()  # As good as dead: it saves the next move, and shows nothing.
    await room.press(room.ben, "Fold")
    assert "Ben** to act" in room.text

    room.env.backend.faults.clear()
    await room.restart()
    assert "**Cy** wins 20" in words(room.titled("Hand 1"))
    assert room.table.embeds[0].title == "Hand 2"
