from dataclasses import replace

import pytest
from sqlalchemy import func, select, update

from bot.coaching.leaks.screens import OwnLeaks, WorstHands
from bot.coaching.storage.played import PlayedHands
from bot.common.storage.schema import hands, imported_hands
from bot.practice.buttons import DealLeak
from bot.practice.leaks import AnswerLeak
from bot.table.rules.leak_spots import LeakSpots
from engine.rules.views import PrizeList
from engine.table.table import Absence
from tests.bot.coaching.uploads.hands import file, imported, session
from tests.bot.room import answer, labels, words

pytestmark = pytest.mark.long


async def folds_monsters(room, **options):
    """Ada folds aces and then kings on the button. Between them, Ben folds junk."""
    room.stack("7c2d", "AsAh")
    room.stack("9s4d", "7c2d")
    room.stack("7c2d", "KsKh")
    await room.start(room.ada, room.ben, computers=0, **options)
    for person in room.ada, room.ben, room.ada:
        await room.press(person, "Fold")


async def report(room, person):
    return answer(await room.press(person, "My leaks", answer(await room.slash(person, "stats"))))


async def send(room, person, press):
    (result,) = await room.send_clicks(
        (person, press.custom_id), on=answer(await room.slash(person, "privacy"))
    )
    return answer(result)


async def kept(room):
    async with room.app.database.read() as connection:
        return await connection.scalar(select(func.count()).select_from(imported_hands))


async def test_the_report_names_the_costliest_error_and_is_modest_about_three_hands(room):
    await folds_monsters(room)
    shown = await report(room, room.ada)
    assert "Your leaks, over 3 hands" in words(shown)
    assert "1. Folding too much before the flop\nAbout **" in words(shown)
    assert "Seen in 2 hands. It is too soon to call this a leak." in words(shown)
    assert "Button: enter 0% (100%)" in shown.attachments[0].description
    assert labels(shown) == ["1. Worst hands", "Practise this"]

    sound = await report(room, room.ben)
    assert ("I found no leak." in words(sound), labels(sound)) == (True, [])


async def test_the_worst_hands_are_one_tap_away_and_open_in_a_dm_after_a_restart(room):
    await folds_monsters(room)
    ada = room.ada.user
    shown = answer(await ada.click(answer(await ada.slash("holdem stats")), label="My leaks"))
    await room.restart()
    worst = answer(await ada.click(shown, label="1. Worst hands"))
    aces, kings = worst.embeds[0].fields
    assert (aces.name, kings.name) == ("❌ 1. Before the flop: Fold", "❌ 2. Before the flop: Fold")
    assert ("`A" in aces.value, "`K" in kings.value) == (True, True)
    review = answer(await ada.click(worst, label="Review 2"))
    assert review.embeds[0].fields[0].value == kings.value
    assert "Replay" in labels(review)


async def test_practise_this_deals_each_spot_again_costliest_first(room):
    await folds_monsters(room)
    spot = answer(await room.press(room.ada, "Practise this", await report(room, room.ada)))
    assert ("`A" in words(spot), "Spots left: 2" in words(spot)) == (True, True)
    await room.press(room.ada, "Fold", spot)
    assert "Missed: Fold" in words(room.current(spot))
    await room.press(room.ada, "Next", room.current(spot))
    assert "`K" in words(room.current(spot))
    await room.press(room.ada, "To 40", room.current(spot))
    assert "Right: Raise" in words(room.current(spot))
    assert "In the game you chose: Fold. That was the last spot of this leak." in words(spot)


async def test_an_uploads_report_leads_to_its_worst_hands_and_to_five_spots(room):
    shown = answer(await room.slash(room.ada, "review", file=file(session(8))))
    worst = answer(await room.press(room.ada, "1. Worst hands", shown))
    assert words(worst).count("Before the flop: Call 0.1") == 3
    assert "Spots left: 5" in words(answer(await room.press(room.ada, "Practise this", worst)))
    assert await kept(room) == 5


async def test_an_imported_spot_is_practised_in_its_own_amounts_with_seats_for_names(room):
    await room.app.imported_hands.add(room.ada.id, [imported()])
    spot = await send(room, room.ada, DealLeak(True, *LeakSpots.of(1, [8])))
    assert "Blinds 0.05/0.1." in words(spot)
    assert "BB bets 1.55\n**1.55** to call, with **2.1** in the pot." in words(spot)
    await room.press(room.ada, "Call 1.55", spot)
    assert "Call 1.55 · **−1." in words(room.current(spot))


async def test_nothing_is_coached_at_a_table_with_coaching_off(room):
    await folds_monsters(room)
    await report(room, room.ada)
    await room.stop(room.moderator)
    await room.start(room.ada, room.cy, computers=0, coaching=False)
    assert "My leaks" not in labels(answer(await room.slash(room.ada, "stats")))
    spots = LeakSpots.of(1, [0, 0])
    for press in OwnLeaks(), WorstHands(*spots), DealLeak(True, *spots), AnswerLeak(0, *spots):
        refusal = await send(room, room.ada, press)
        assert ("oaching" in words(refusal), refusal.embeds) == (True, []), press


async def test_a_game_with_coaching_off_counts_only_once_it_has_ended(room):
    room.stack("7c2d", "8c3d", "AsAh")
    await room.start(room.ada, room.ben, room.cy, computers=0, coaching=False, mode="cash")
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")
    await room.slash(room.ada, "leave")
    await room.play_on(room.ben, room.cy, until="Hand 3")
    assert "will count here when it ends" in words(await send(room, room.ada, OwnLeaks()))
    assert await kept(room) == 0
    await room.stop(room.moderator)
    assert "Folding too much before the flop" in words(await report(room, room.ada))


async def test_only_the_worst_hands_are_kept_until_their_owner_is_forgotten(room):
    await folds_monsters(room)
    await room.stop(room.moderator)
    shown = await report(room, room.ada)
    assert await kept(room) == 2
    await room.press(room.ada, "Forget me", answer(await room.slash(room.ada, "forget")))
    assert await kept(room) == 0
    for label in labels(shown):
        assert "I no longer have" in words(answer(await room.press(room.ada, label, shown)))
    assert "no graded hands" in words(await send(room, room.ada, OwnLeaks()))


async def test_a_button_that_points_to_no_such_spot_is_refused(room):
    await room.app.imported_hands.add(room.ada.id, [imported()])
    for press in WorstHands(1, 0), WorstHands(1, 2), DealLeak(True, 1, 2), AnswerLeak(9, 1, 9):
        assert "I no longer have those hands" in words(await send(room, room.ada, press))


async def test_a_damaged_hand_is_left_out(room):
    await folds_monsters(room)
    async with room.app.database.write() as connection:
        await connection.execute(update(hands).where(hands.c.number == 1).values(record=b"damaged"))
    assert "over 2 hands" in words(await report(room, room.ada))


async def test_the_latest_hands_are_read_once_each_across_games(room, monkeypatch):
    monkeypatch.setattr("bot.coaching.storage.played._HANDS_AT_ONCE", 2)
    for _ in range(2):
        await folds_monsters(room)
        await room.stop(room.moderator)
    batches = [each async for each in PlayedHands(room.app.database).latest(room.ada.id, 5, [])]
    assert [len(each) for each in batches] == [2, 2, 1]
    assert len({record for each in batches for record, _ in each}) == 5


async def test_a_copy_keeps_the_prizes_and_the_moves_that_the_clock_made(room):
    copy = replace(
        imported(), prizes=PrizeList((50, 30), (400,)), unchosen={1: Absence.AWAY, 4: Absence.TIMED_OUT}
    )
    await room.app.imported_hands.add(room.ada.id, [copy])
    assert await room.app.imported_hands.get(room.ada.id, 1) == copy


def test_five_spots_fit_a_button():
    spots = LeakSpots.of(7, [0, 998, 12, 0, 998])
    assert WorstHands.parse(WorstHands(*spots).custom_id) == WorstHands(*spots)
    assert spots.each() == [(7, 0), (8, 998), (9, 12), (10, 0), (11, 998)]
