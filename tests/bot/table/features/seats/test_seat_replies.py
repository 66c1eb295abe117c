"""What a reply says of someone's seat is what then happens to it."""

import pytest

from bot.table.rules.play.prospects import Prospect
from bot.table.words.seats import PROSPECTS
from tests.bot.room import answer, labels, said, words


async def cash_table(room):
    await room.start(room.ada, room.ben, room.cy, mode="cash", computers=0)
    return room.ada, room.ben, room.cy


async def ada_runs_out(room, *others):
    room.stack(*["AsAh", "QsQh"][: len(others)], "KsKh")
    await room.start(room.ada, *others, mode="cash", computers=0)
    await room.wager(room.ada, "All in")
    await room.go_along(others[0])
    for person in others[1:]:
        await room.press(person, "Fold")


async def is_dealt_in_within_a_round(room, person):
    for _ in range(8):
        if person.id in (await room.saved()).game.dealt:
            return True
        await room.press(room.actor(room.ada, room.ben, room.cy), "Fold")
    return False


async def ask(room, person, label):
    """By a button of the table, which need not be on show."""
    verb = {"Join": "join", "My cards": "cards", "I'm back": "back", "Rebuy": "rebuy", "Sit out": "away"}[
        label
    ]
    return answer((await room.send_clicks((person, f"h1:1:0:{verb}:0")))[0])


def test_every_prospect_has_a_sentence():
    assert set(PROSPECTS) == set(Prospect)


async def test_last_hand_closes_a_waiting_cash_table_at_once_with_its_tally(room, interlude):
    await ada_runs_out(room, room.ben)
    await interlude()
    assert "the game has ended" in said(await room.slash(room.ada, "last-hand"))
    assert "**Ben** · +1,000" in words(room.titled("Table closed"))
    assert "Your table is open" in said(await room.slash(room.cy, "start"))


async def test_a_last_hand_that_loses_its_players_is_not_waited_for(room):
    await ada_runs_out(room, room.ben)
    await room.slash(room.ada, "pause")
    await room.press(room.ada, "Rebuy")
    assert "still paused" in said(await room.slash(room.ada, "last-hand"))
    assert "No more hands" in said(await room.press(room.ben, "Sit out"))
    assert room.table.embeds[0].title == "Table closed"


async def test_last_hand_wakes_a_table_that_paused_itself(room):
    await room.start(room.ada, computers=1)
    await room.wait(3600)
    assert "Hand 1 is the last" in said(await room.slash(room.ada, "last-hand"))
    assert "Paused" not in await room.text_and_more()


@pytest.mark.parametrize("label", ["Join", "My cards"])
async def test_someone_sitting_out_is_brought_back(room, label):
    ada, ben, _ = await cash_table(room)
    await room.press(ada, "Sit out")
    await room.press(ada, "Fold")
    await room.press(ben, "Fold")
    assert "Sitting out: Ada" in await room.in_full()
    assert "You are dealt in" in words(await ask(room, ada, label))
    assert await is_dealt_in_within_a_round(room, ada)


@pytest.mark.parametrize("label", ["Join", "My cards", "I'm back"])
@pytest.mark.parametrize("left", [False, True])
async def test_someone_out_of_chips_is_offered_a_rebuy(room, label, left):
    await ada_runs_out(room, room.ben, room.cy)
    if left:
        await room.press(room.ada, "Leave")
    reply = await ask(room, room.ada, label)
    if left and label == "My cards":
        assert "You will leave when this hand ends" in words(reply)
        assert "Leaving: Ada" in await room.in_full()
        return
    assert "You are out of chips" in words(reply)
    await room.press(room.ada, "Rebuy", reply)
    assert await is_dealt_in_within_a_round(room, room.ada)


@pytest.mark.parametrize("label", ["I'm back", "Rebuy", "Join", "Sit out"])
async def test_asking_anything_of_ones_seat_cancels_leaving_it(room, label, interlude):
    ada, ben, cy = await cash_table(room)
    await room.press(cy, "Leave")
    await interlude()
    await ask(room, cy, label)
    assert "leaving" not in await room.text_and_more()
    await room.wager(ada, 60)
    await room.press(ben, "Fold")
    await room.press(cy, "Fold")
    kept = (await room.saved()).game.find(cy.id)
    assert (kept.seated, kept.stack) == (True, 1000 if label == "Rebuy" else 980)


@pytest.mark.parametrize("label", ["I'm back", "Rebuy", "Join", "Sit out"])
async def test_nothing_cancels_a_kick(room, label):
    ada, _, cy = await cash_table(room)
    await room.slash(ada, "kick", player=cy)
    assert "removed from this game" in words(await ask(room, cy, label))
    assert (await room.saved()).game.table.find(cy.id).leaving


async def test_nobody_is_promised_a_hand_after_the_last(room):
    ada, *_ = await cash_table(room)
    await room.press(ada, "Fold")
    await room.press(ada, "Sit out")
    await room.slash(room.moderator, "last-hand")
    assert "No more hands" in said(await room.press(ada, "I'm back"))


async def test_a_paused_table_offers_resume_only_where_it_works(room):
    await ada_runs_out(room, room.ben)
    assert "Resume" not in labels(room.table)
    assert "can continue" not in room.text
    assert "Anyone out of chips can press **Rebuy**. A friend can press **Join**." in room.text
    await room.stop(room.ada)

    await room.start(room.ada, mode="cash")
    await room.press(room.ada, "Sit out")
    await room.press(room.ada, "Fold")
    assert "Any of them can continue" in room.text
    assert "Play goes on" in said(await room.press(room.ada, "Resume"))


async def test_someone_who_was_removed_is_not_asked_to_join(room):
    ada, ben, cy = await cash_table(room)
    await room.slash(ada, "kick", player=cy)
    for person in ada, ben:
        await room.press(person, "Fold")
    for label in "My cards", "Fold":
        assert "removed from this game" in said(await room.press(cy, label))
