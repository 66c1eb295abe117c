"""The limits of a host's power."""

import pytest

from tests.bot.room import answer, open_room, said, words

MINUTE = 60


async def board(room):
    return said(await room.slash(room.ada, "scores", leaderboard="all time"))


async def test_the_role_passes_from_a_host_who_is_sitting_out(room, interlude):
    await room.start(room.ada, room.ben, room.cy, mode="cash", computers=0)
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Sit out")
    await room.press(room.ben, "Fold")
    await room.press(room.ada, "Sit out")
    await room.press(room.actor(room.ada, room.cy), "Fold")
    await interlude()
    assert room.announced == [f"<@{room.cy.id}> is now the host."]
    assert "Only the host" in said(await room.slash(room.ada, "pause"))
    assert "is paused" in said(await room.slash(room.cy, "pause"))


async def test_when_everyone_is_away_it_passes_to_the_first_one_back(room):
    await room.start(room.ada, room.ben)
    await room.wait(20 * MINUTE)
    away_host = (await room.saved()).public.host
    other = room.ben if away_host == room.ada.id else room.ada
    await room.press(other, "I'm back")
    assert (await room.saved()).public.host == other.id


async def test_it_passes_from_a_host_who_holds_up_a_table_with_no_clock(room):
    await room.start(room.ada, room.ben, computers=0, clock=0)
    await room.wait(31 * MINUTE)
    assert "now lasts 15 seconds" in said(await room.slash(room.ben, "clock", seconds=15))
    await room.wait(45)
    assert "Time ran out, so Ada folds" in words(room.titled("Hand 1"))


async def test_anyone_may_close_a_table_where_nobody_has_acted_for_15_minutes(room, interlude):
    await room.start(room.ada, computers=1)
    await room.wait(10 * MINUTE)
    await room.go_along(room.ada)
    await room.wait(15 * MINUTE - 1)
    await interlude()
    assert "once nobody has acted for 15 minutes" in said(await room.slash(room.ben, "start", thread=False))
    assert "once nobody has acted for 15 minutes" in await room.stop(room.ben)
    await room.wait(1)
    assert await room.stop(room.ben) == "The game is stopped."
    assert room.announced == [f"<@{room.ben.id}> stopped the game."]
    assert "Your table is open" in said(await room.slash(room.ben, "start"))


async def test_the_clocks_and_the_computers_moves_are_nobodys_acts(room):
    await room.start(room.ada, room.ben, clock=400)
    await room.wait(15 * MINUTE)
    assert "to act" in room.text
    assert await room.stop(room.cy) == "The game is stopped."


async def test_a_move_made_before_the_confirmation_saves_the_table(room):
    await room.start(room.ada, computers=1)
    await room.wait(16 * MINUTE)
    question = answer(await room.slash(room.ben, "stop"))
    await room.go_along(room.ada)
    assert "Only the host" in said(await room.press(room.ben, "Stop the game", question))


async def test_a_table_that_its_host_paused_is_not_deserted(room, three):
    await room.slash(room.ada, "pause")
    await room.wait(60 * MINUTE)
    assert "Only the host" in await room.stop(room.ben)
    await room.slash(room.ada, "resume")
    assert "Only the host" in await room.stop(room.ben)


async def test_a_kick_is_announced_and_shown_and_earns_no_win(room, interlude):
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Fold")
    assert "no win on the leaderboard" in said(await room.slash(room.ada, "kick", player=room.ben))
    await interlude()
    assert room.announced == [f"<@{room.ada.id}> removed <@{room.ben.id}> from the game."]
    assert "has removed you" in words(room.whispers(room.ben)[-1])
    assert "Ben · 1,000 · folded · removed" in await room.in_full("Hand 2")
    assert "Ben · removed" in words(room.titled("Hand 2"))
    assert "2nd · **Ben** · removed" in room.text
    assert "**Ada** removed an opponent, so this game gives them no win" in room.text
    assert "Ada" not in await board(room)


@pytest.mark.parametrize("mode", ["tournament", "cash"])
@pytest.mark.parametrize("host_wins", [True, False])
async def test_a_host_who_kicks_keeps_a_loss_and_the_others_keep_their_results(room, mode, host_wins):
    await room.start(room.ada, room.ben, room.cy, computers=0, mode=mode)
    await room.slash(room.ada, "kick", player=room.cy)
    await room.slash(room.ada, "last-hand")
    winner, loser = (room.ada, room.ben) if host_wins else (room.ben, room.ada)
    await room.go_along(room.ada)
    await room.wager(room.ben, 60)
    if host_wins:
        await room.wager(winner, 200)
    await room.press(loser, "Fold")
    shown = await board(room)
    assert ("Ada" in shown, "Ben" in shown) == (not host_wins, True)


@pytest.mark.parametrize("by", ["a moderator", "the host, of someone never dealt in"])
async def test_a_kick_that_gains_the_host_nothing_costs_them_nothing(room, by):
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.cy, "Join")
    await room.slash(room.moderator if by == "a moderator" else room.ada, "kick", player=room.cy)
    await room.slash(room.ben, "leave")
    await room.wager(room.ada, 60)
    assert "**Ada** · 1 win" in await board(room)


async def test_nobody_kicks_themselves(room, three):
    assert "`/holdem leave`" in said(await room.slash(room.ada, "kick", player=room.ada))


@pytest.mark.parametrize("commands", ["pause", "stop", "pause stop"])
@pytest.mark.parametrize("mode", ["tournament", "cash"])
async def test_an_all_in_is_dealt_out_whatever_the_host_does(database_url, commands, mode):
    async with open_room(database_url, pace=10) as room:
        with room.env.time_context():
            room.stack("AsAh", "KsKh")
            await room.slash(room.ada, "start", computers=0, mode=mode)
            for person, label in (room.ben, "Join"), (room.ada, "Deal"):
                await room.wait(10)
                await room.press(person, label)
            await room.wait(10)
            await room.wager(room.ada, "All in")
            await room.wait(10)
            await room.go_along(room.ben)
            assert "No more betting. Dealing the board." in room.text

            for command in commands.split():
                await (room.stop(room.ada) if command == "stop" else room.slash(room.ada, command))
            await room.wait(30)
            assert "**Ben** wins 2,000" in words(room.titled("Hand 1"))
            assert [player.stack for player in (await room.saved()).game.all_players] == [0, 2000]
            assert "void" not in room.text


async def test_a_voided_hand_leaves_a_line_saying_who_stopped_it(room, three):
    await room.stop(room.ada)
    assert "**Ada** stopped the game. The hand in progress is void" in room.text
    assert not room.announced
    await room.start(*three)
    await room.stop(room.moderator)
    assert room.announced == [f"<@{room.moderator.id}> stopped the game."]
