from tests.bot.room import answer, labels, said


async def players(room):
    return {player.name for player in (await room.saved()).game.players}


async def fold_round(room, *people):
    number = (await room.saved()).game.hand_number
    while room.table.embeds[0].title == f"Hand {number}":
        await room.press(room.actor(*people), "Fold")


async def test_a_player_who_runs_out_rebuys_and_the_table_closes_with_net_results(room):
    room.stack("AsAh", "KsKh")
    await room.start(room.ada, room.ben, mode="cash", computers=0)
    await room.wager(room.ada, "All in")
    await room.go_along(room.ben)
    assert "Out of chips: Ada" in room.text

    await room.restart()
    assert "starting chips or more" in said(await room.press(room.ben, "Rebuy"))
    assert "back to 1,000" in said(await room.press(room.ada, "Rebuy"))
    assert room.table.embeds[0].title == "Hand 2"

    await room.press(room.ada, "Stop the game", answer(await room.slash(room.ada, "stop")))
    assert "**Ben** · +1,000 (holds 2,000, bought 1,000)" in room.text
    assert "**Ada** · −1,000 (holds 1,000, bought 2,000)" in room.text


async def test_people_sit_down_and_leave_between_hands(room):
    people = room.ada, room.ben, room.cy
    await room.start(room.ada, room.ben, mode="cash", computers=0)
    assert "from the next hand" in said(await room.press(room.cy, "Join"))
    assert "In the next hand: Cy" in await room.in_full()
    await room.wager(room.ada, 60)
    await fold_round(room, *people)
    assert await players(room) == {"Ada", "Ben", "Cy"}

    assert "when this hand ends" in said(await room.press(room.ada, "Leave"))
    await fold_round(room, *people)
    assert await players(room) == {"Ben", "Cy"}
    stack = (await room.saved()).game.find(room.ada.id).stack
    assert "next big blind" in said(await room.press(room.ada, "Join"))
    assert (await room.saved()).game.find(room.ada.id).stack == stack != 1000


async def test_sitting_out_and_coming_back(room):
    await room.start(room.ada, room.ben, mode="cash", computers=0)
    await room.press(room.ada, "Sit out")
    await room.press(room.ada, "Fold")
    assert "Sitting out: Ada" in room.text
    await room.press(room.ada, "I'm back")
    assert room.table.embeds[0].title == "Hand 2"
    assert "I'm back" not in labels(await room.more(room.ada))


async def test_the_table_closes_when_the_last_person_leaves(room):
    await room.start(room.ada, mode="cash")
    await room.slash(room.ada, "leave")
    assert room.table.embeds[0].title == "Table closed"
    assert sum(player.net for player in (await room.saved()).game.all_players) == 0
