import pytest

from tests.bot.books import Books
from tests.bot.room import answer, buttons, labels, said, words
from tests.bot.tournaments.club import Club
from tests.bot.upkeep.looking import OUT_OF_DATE, as_they_are, left_alone, notices

pytestmark = pytest.mark.long


async def deals_until(room, hand):
    """Check and call up to that hand. Gives the cards of each one that was played."""
    deals = []
    while (session := await room.saved()).game.hand_number < hand:
        deals.append(session.deal)
        await room.go_along(room.actor(room.ada, room.ben, room.cy))
    return set(deals)


async def chat(room, times):
    for _ in range(times):
        room.env.backend.create_message(room.channel.id, room.cy.id, "hello", broadcast=False)


async def test_the_hand_in_play_is_void_and_no_deck_is_dealt_twice(room, copies):
    await room.start(room.ada, room.ben, room.cy, computers=0)
    await deals_until(room, 3)
    await room.wager(room.actor(room.ada, room.ben, room.cy), 100)
    before, copy = await room.saved(), await copies.make()
    seen = await deals_until(room, 7) | {(await room.saved()).deal}
    lost = as_they_are(room.channel)

    await copies.put_back(copy)
    (notice,) = notices(room.channel)
    assert "made during hand 3. That hand is void, and every bet in it is returned" in notice
    again = await room.saved()
    assert again.public.runs[-1].fingerprint.hex() in notice
    assert (room.table.embeds[0].title, room.table.id in lost) == ("Hand 3", False)
    assert again.game.hand.setup == before.game.hand.setup  # The same stacks, button and blinds.
    assert again.game.table.markers == before.game.table.markers
    assert not await deals_until(room, 8) & seen
    assert left_alone(lost, room.channel)

    for hand in 2, 3, 7:
        assert "checks out" in said(await room.slash(room.ada, "verify", hand=hand))
    await room.restart()
    assert len(notices(room.channel)) == 1
    assert left_alone(lost, room.channel)


async def test_the_new_cards_come_by_dm_though_that_hands_came_just_before(room, quirks, snapshots):
    await room.start(room.ada, room.ben, computers=0)
    copy = await snapshots.make()
    await room.go_along(room.ada)
    lost = as_they_are(room.channel)
    await snapshots.put_back(copy)
    assert len(room.dms(room.ben)) == 2
    assert left_alone(lost, room.channel)


async def test_a_lost_call_does_not_call_a_bet_that_it_never_showed(room, copies):
    ada, ben = room.ada, room.ben
    await room.start(ada, ben, computers=0)
    copy = await copies.make()
    await room.go_along(ada)
    await room.wager(ben, 40)
    call = buttons(room.table)["Call 20"].custom_id
    turn = (await room.saved()).game.turn

    await copies.put_back(copy)
    await room.shove(ada)
    game = (await room.saved()).game
    # Whichever turn it was posted for, that turn comes again.
    (result,) = await room.send_clicks((ben, call.replace(f":{turn}:", f":{game.turn}:")))
    assert OUT_OF_DATE in said(result)
    assert (await room.saved()).game == game
    assert "Call 980" in labels(room.table)


async def test_a_lost_lobby_does_not_join_the_game_that_has_its_number(room, quirks, snapshots):
    copy = await snapshots.make()
    await room.slash(room.ada, "start")
    lobby, lost = room.table, as_they_are(room.channel)

    await snapshots.put_back(copy)
    await room.slash(room.cy, "start", mode="cash")
    assert (await room.saved()).id == 1
    assert OUT_OF_DATE in said(await room.press(room.ben, "Join", lobby))
    assert left_alone(lost, room.channel)
    assert "You have a seat" in said(await room.press(room.ben, "Join"))


async def test_a_lobby_whose_decks_were_dealt_gets_new_ones_each_time(room, copies):
    await room.slash(room.ada, "start", computers=0)
    await room.press(room.ben, "Join")
    copy, seen = await copies.make(), set()
    for _ in range(2):
        await room.press(room.ada, "Deal")
        dealt = await deals_until(room, 3)
        assert not dealt & seen
        seen |= dealt
        await copies.put_back(copy)
        await copies.put_back(copy)
        assert "this game goes on from there" in notices(room.channel)[-1]
        assert (await room.saved()).public.runs[0].fingerprint.hex(" ", 16) in words(room.table)


@pytest.mark.parametrize("lost_play", ["one move", "a fold", "a stop", "a move under much chat"])
async def test_the_least_that_a_channel_shows_gives_a_snapshot_away(room, snapshots, lost_play):
    await room.start(room.ada, room.ben, computers=0)
    before, copy = await room.saved(), await snapshots.make()
    if lost_play == "a stop":
        await room.stop(room.ada)
    else:
        await (room.press(room.ada, "Fold") if lost_play == "a fold" else room.go_along(room.ada))
    await chat(room, 1100 if "chat" in lost_play else 0)
    await snapshots.put_back(copy)
    assert "hand 1. That hand is void" in notices(room.channel)[0]
    assert (await room.saved()).deal != before.deal


async def test_one_channel_gives_the_restore_away_for_all(room, snapshots):
    quiet, busy = room.channel, room.guild.create_text_channel("busy")
    for room.channel in quiet, busy:
        await room.start(room.ada, room.ben, computers=0)
    copy = await snapshots.make()
    await room.go_along(room.ada)
    await snapshots.put_back(copy)
    assert len(notices(quiet)) == len(notices(busy)) == 1


async def test_a_paused_game_stays_paused(room, copies):
    await room.start(room.ada, room.ben, computers=0)
    await room.slash(room.ada, "pause")
    copy = await copies.make()
    await room.slash(room.ada, "resume")
    await room.go_along(room.ada)
    await copies.put_back(copy)
    assert room.table.embeds[0].title == "Paused"
    await room.press(room.ada, "Resume")
    assert room.table.embeds[0].title == "Hand 1"


@pytest.mark.parametrize("chatter", [0, 120, 1100])
async def test_an_ordinary_restart_plays_the_hand_on_and_says_nothing(room, snapshots, chatter):
    await room.start(room.ada, room.ben, computers=0)
    await deals_until(room, 2)
    before, table, announced = await room.saved(), room.table, room.announced
    call = buttons(table)["Call 10"].custom_id
    await chat(room, chatter)
    for _ in range(2):
        await room.restart()
    await room.send_clicks((room.ben, call))
    after = await room.saved()
    assert (after.deal, after.seeds, after.game.turn) == (before.deal, before.seeds, before.game.turn + 1)
    assert (room.table.id, room.announced) == (table.id, announced)


async def test_with_its_messages_deleted_a_game_plays_on_but_deals_no_later_deck_again(room, snapshots):
    await room.start(room.ada, room.ben, computers=0)
    await deals_until(room, 2)
    before, copy = await room.saved(), await snapshots.make()
    await room.go_along(room.ben)
    check = buttons(room.table)["Check"].custom_id
    seen = await deals_until(room, 5) - {before.deal}
    room.env.backend.messages[room.channel.id].clear()

    await snapshots.put_back(copy)
    assert "could not find this table's message" in room.announced[-1]
    assert (await room.saved()).deal == before.deal
    await room.go_along(room.ben)
    assert OUT_OF_DATE in said(*await room.send_clicks((room.ada, check)))
    assert not await deals_until(room, 5) & seen
    for hand in 1, 2, 3:
        assert "checks out" in said(await room.slash(room.ada, "verify", hand=hand))


async def test_a_fault_at_start_up_does_not_hide_a_restore(room, snapshots):
    await room.start(room.ada, room.ben, computers=0)
    copy = await snapshots.make()
    await room.go_along(room.ada)
    room.env.inject_error("GET", "/channels/*/messages", status=503, times=2)
    await snapshots.put_back(copy)
    assert "That hand is void" in notices(room.channel)[0]


async def test_a_game_in_a_dm_is_restored_too(room, snapshots):
    ada = room.ada.user
    room.channel = ada.dm_channel
    await ada.slash("holdem start")
    copy = await snapshots.make()
    await room.restart()
    assert not notices(room.channel)
    await ada.click(room.table, label="Fold")
    lost = as_they_are(room.channel)
    await snapshots.put_back(copy)
    assert "That hand is void" in notices(room.channel)[0]
    assert left_alone(lost, room.channel)
    assert "Fold" in labels(room.table)
    assert room.table.id not in lost


async def test_the_books_balance_when_a_hand_for_bankroll_chips_is_void(room, copies):
    await Club(room).director.slash(room.channel, "club settings", bankroll=True)
    await room.start(room.ada, room.ben, room.cy, mode="cash", bankroll=True)
    await room.shove(room.ada)
    await room.slash(room.cy, "leave")
    copy = await copies.make()
    await room.go_along(room.ben)
    await copies.put_back(copy)
    session = await room.saved()
    assert session.game.settings.bankroll
    assert [(person.name, person.stack) for person in session.game.people] == [("Ada", 1000), ("Ben", 1000)]
    await Books().check(room.app.database, session)


async def test_a_game_in_a_thread_goes_on_there_and_its_card_still_joins_it(room, snapshots):
    await room.slash(room.cy, "start")
    await room.slash(room.ada, "start", mode="cash")
    parent, card, (room.channel,) = room.channel, room.table, room.channel.threads
    await room.press(room.ada, "Deal")
    copy = await snapshots.make()
    await room.play_on(room.ada, until="Hand 2")
    await snapshots.put_back(copy)
    assert "That hand is void" in notices(room.channel)[0]
    await room.ben.click(next(m for m in parent.history() if m.id == card.id), label="Join")
    assert (await room.saved()).game.find(room.ben.id)


async def test_a_threads_card_keeps_the_lost_standings(room, copies):
    await room.slash(room.cy, "start")
    await room.slash(room.ada, "start", mode="cash")
    parent, card, (room.channel,) = room.channel, room.table, room.channel.threads
    await room.press(room.ada, "Deal")
    copy = await copies.make()
    await room.stop(room.ada)
    lost = as_they_are(parent)[card.id]

    await copies.put_back(copy)
    await room.press(room.ben, "Join")
    assert (await room.saved()).game.find(room.ben.id)
    await room.restart()
    await room.stop(room.ada)
    assert as_they_are(parent)[card.id] == lost


async def test_a_finished_games_buttons_still_work(room, copies):
    await room.start(room.ada, room.ben, computers=0)
    await room.play_on(room.ada, room.ben, shove=True)
    await copies.put_back(await copies.make())
    assert "Ada" in words(answer(await room.press(room.ada, "Scores")))
    assert not notices(room.channel)
