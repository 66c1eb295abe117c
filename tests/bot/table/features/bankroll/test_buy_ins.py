"""Games of `/holdem start` that are played from bankrolls."""

import sqlite3
from contextlib import closing

import pytest

from bot.table.rules.play.schedule import ABANDONED
from tests.bot.asking import balances, chips, told
from tests.bot.privacy.test_forget import forget
from tests.bot.room import buttons, labels, said

pytestmark = pytest.mark.usefixtures("bankrolls")
CASH = {"bankroll": True, "mode": "cash"}


async def test_a_game_without_the_option_touches_no_bankroll(room):
    await room.start(room.ada, room.ben)
    assert await balances(room, room.ada) == [10_000]
    assert "Leave out `buy_in`" in said(await room.slash(room.cy, "join", buy_in=500))
    assert "Add `bankroll:true`" in said(await room.slash(room.cy, "start", buy_in=500))


async def test_computer_players_do_not_sit(room):
    assert "Computer players have no bankroll" in said(
        await room.slash(room.ada, "start", **CASH, computers=1)
    )
    await room.slash(room.ada, "start", **CASH)
    assert "Add computer" not in labels(room.table)
    assert "needs two people" in said(await room.press(room.ada, "Deal"))
    assert "no bankroll" in said(*await room.send_clicks((room.ada, "h1:1:0:add:0")))
    assert [player.name for player in (await room.saved()).game.seated] == ["Ada"]


async def test_a_stack_is_the_starting_chips_or_an_amount_in_range(room, interlude):
    assert "You have 1,500 from your bankroll" in said(
        await room.slash(room.ada, "start", **CASH, buy_in=1500)
    )
    join = room.ben, buttons(room.table)["Join"].custom_id
    await room.send_clicks(join, join)
    for amount in 499, 2001:
        assert "500 to 2,000" in said(await room.slash(room.cy, "join", buy_in=amount))
    await interlude()
    await room.slash(room.ada, "join", buy_in=500)
    await room.press(room.ada, "Deal")
    await room.slash(room.cy, "join", buy_in=2000)
    held = [await chips(room, person) for person in (room.ada, room.ben, room.cy)]
    assert held == [(9_500, 500), (9_000, 1_000), (8_000, 2_000)]


async def test_nobody_sits_down_with_chips_that_they_lack(room):
    await told(room, room.moderator, "grant", player=room.ben, chips=-9_400, reason="A test")
    assert "takes 1,000 chips, and your balance is 600" in said(await room.slash(room.ben, "start", **CASH))
    assert not room.posts
    await room.slash(room.ada, "start", **CASH)
    assert "your balance is 600" in said(await room.press(room.ben, "Join"))
    assert not (await room.saved()).game.find(room.ben.id)
    await room.slash(room.ben, "join", buy_in=600)
    assert await chips(room, room.ben) == (0, 600)


async def leave(room):
    await room.slash(room.ben, "leave")
    await room.slash(room.ada, "leave")


async def kick(room):
    for person in room.ben, room.ada:
        await room.slash(room.moderator, "kick", player=person)
    await room.press(room.ben, "Fold")


async def stop(room):
    await room.stop(room.moderator)
    await room.press(room.ben, "Fold")


async def delete_the_channel(room):
    deleted, room.channel = room.channel, room.guild.create_text_channel("other")
    room.env.backend.delete_channel(deleted.id)
    await room.env.settle()


async def walk_away(room):
    await room.slash(room.ada, "pause")
    await room.wait(ABANDONED + 6 * 3600)


async def damage_the_save(room):
    with closing(sqlite3.connect(room.app.database.file)) as connection, connection:
        connection.execute("UPDATE games SET snapshot = '{'")
    await room.restart()
    for _ in range(2):
        await room.slash(room.ada, "table")


@pytest.mark.parametrize("ending", [leave, kick, stop, delete_the_channel, walk_away, damage_the_save])
async def test_the_stack_goes_back_however_the_seat_ends(room, ending, logged_errors):
    await room.start(room.ada, room.ben, **CASH)
    await room.press(room.ada, "Fold")
    await ending(room)
    # Ben is the small blind in the second hand. Unless the save is damaged, he folds it.
    assert await balances(room, room.ada, room.ben) == (
        [9_990, 10_010] if ending is damage_the_save else [10_000] * 2
    )
    if ending is damage_the_save:
        logged_errors.clear()


async def test_a_rebuy_is_paid_for_once_and_a_return_brings_the_same_stack(room, interlude):
    room.stack("AsAh", "KsKh")
    await room.start(room.ada, room.ben, **CASH)
    await room.wager(room.ada, "All in")
    await room.go_along(room.ben)
    await interlude()
    rebuy = room.ada, buttons(room.table)["Rebuy"].custom_id
    await room.send_clicks(rebuy, rebuy)
    await room.send_clicks(rebuy)
    assert await chips(room, room.ada) == (8_000, 1_000)

    await room.slash(room.ben, "leave")
    assert await balances(room, room.ben) == [10_990]
    assert "cannot be made smaller" in said(await room.slash(room.ben, "join", buy_in=500))
    await room.slash(room.ben, "join")
    assert await chips(room, room.ben) == (9_000, 1_990)


async def test_more_chips_asked_for_during_a_hand_are_paid_at_once_and_arrive_after_it(room, interlude):
    await room.start(room.ada, room.ben, **CASH)
    for _ in range(2):
        await room.slash(room.ben, "join", buy_in=2000)
    assert await chips(room, room.ben) == (8_000, 2_000)
    await interlude()
    await room.press(room.ada, "Fold")
    assert await chips(room, room.ben) == (8_010, 2_000)  # What he won would take him over the limit.


async def test_a_tournaments_pool_goes_to_its_winner(room, interlude):
    room.stack("KsKh", "AsAh")
    await room.slash(room.ada, "start", bankroll=True, buy_in=250)
    assert "Buy-in 250 from your bankroll" in room.text
    for person in room.ben, room.cy:
        await room.press(person, "Join")
    assert "back in your bankroll" in said(await room.slash(room.cy, "leave"))
    await room.press(room.ada, "Deal")
    await interlude()
    await room.play_on(room.ada, room.ben, shove=True)
    assert "Prizes, paid to bankrolls: **Ada** 500." in room.text
    assert await balances(room, room.ada, room.ben, room.cy) == [10_250, 9_750, 10_000]


async def test_a_stopped_tournament_shares_out_the_buy_in_of_a_player_who_is_forgotten(room):
    await room.start(room.ada, room.ben, room.cy, bankroll=True)
    await room.slash(room.cy, "leave")
    await room.play_on(room.ada, room.ben, until="Hand 2")
    assert await chips(room, room.cy) == (9_000, 1_000)
    assert "forgotten" in await forget(room, room.cy)
    await room.stop(room.moderator)
    await room.press(room.ben, "Fold")
    ada, ben, cy = await balances(room, room.ada, room.ben, room.cy)
    assert (ada + ben, cy) == (21_000, 0)
