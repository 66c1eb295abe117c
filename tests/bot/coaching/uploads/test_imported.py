import pytest
from sqlalchemy import select

from bot.common.storage.schema import imported_hands
from bot.table.buttons import Review
from bot.table.rules.imported import NO_GAME
from bot.table.storage.imported import MOST_KEPT
from engine.rules.positions import position_names
from tests.bot.coaching.test_replay import every_frame
from tests.bot.coaching.uploads.hands import PHH, UNFINISHED, imported
from tests.bot.room import answer, labels, words
from tests.engine.telling import game_of

DAY = 24 * 60 * 60


async def review(room, person, number=1):
    on = answer(await room.slash(person, "privacy"))
    (result,) = await room.send_clicks((person, Review(NO_GAME, number).custom_id), on=on)
    return answer(result)


async def test_an_imported_hand_is_reviewed_replayed_and_solved_in_its_own_amounts(room):
    await room.app.imported_hands.add(room.ada.id, [imported()])
    shown = await review(room, room.ada)
    assert "Before the flop: Raise to 0.25" in words(shown)
    assert "River: Call 1.55" in words(shown)
    assert labels(shown)[:2] == ["Replay", "Solve"]

    await room.restart()
    frames = await every_frame(room, room.ada, answer(await room.press(room.ada, "Replay", shown)))
    assert "BB posts the big blind, 0.1" in frames[0]
    assert "Ada: 12.35, button, king of hearts, queen of diamonds, to act, 0.1 to call" in frames[0]
    assert "Pot **2.1**" in frames[-3]
    assert "**BB** wins 3.65" in frames[-1]
    solved = answer(await room.press(room.ada, "Solve", shown))
    assert "Call 1.55 · **−1." in words(room.current(solved))


async def test_an_unfinished_hand_is_replayed_as_far_as_it_goes(room):
    await room.app.imported_hands.add(room.ada.id, [imported(UNFINISHED)])
    replay = answer(await room.press(room.ada, "Replay", await review(room, room.ada)))
    assert "BB bets 1.55" in (await every_frame(room, room.ada, replay))[-1]


async def test_it_is_kept_without_names_and_only_for_its_owner(room):
    await room.app.imported_hands.add(room.ada.id, [imported()])
    async with room.app.database.read() as connection:
        saved = await connection.scalar(select(imported_hands.c.saved))
    assert not any(name in saved for name in ("Smallfry", "Villain", "Hero"))
    assert await room.app.imported_hands.get(room.ada.id, 1) == imported()
    assert "I no longer have that hand" in words(await review(room, room.ben))


async def test_it_goes_when_its_owner_is_forgotten_or_after_thirty_days(room):
    kept = room.app.imported_hands
    for person in room.ada, room.ben:
        await kept.add(person.id, [imported()])
    await room.press(room.ada, "Forget me", answer(await room.slash(room.ada, "forget")))
    await room.wait(29 * DAY)
    assert (await kept.get(room.ada.id, 1), await kept.get(room.ben.id, 1)) == (None, imported())
    await room.wait(2 * DAY)
    assert await kept.get(room.ben.id, 1) is None


async def test_the_oldest_make_way(room):
    kept = room.app.imported_hands
    await kept.add(room.ada.id, [imported()] * MOST_KEPT)
    assert await kept.add(room.ada.id, [imported()]) == [MOST_KEPT + 1]
    assert (await kept.get(room.ada.id, 1), await kept.get(room.ada.id, 2)) == (None, imported())


async def test_it_is_closed_to_someone_at_a_table_with_coaching_off(room):
    await room.app.imported_hands.add(room.ada.id, [imported()])
    await room.start(room.ada, room.ben, computers=0, coaching=False)
    assert "Coaching is off" in words(await review(room, room.ada))


@pytest.mark.parametrize(
    "names",
    ["BB BTN", "SB BB BTN", "SB BB HJ CO BTN", "SB BB UTG HJ CO BTN", "SB BB UTG UTG+1 UTG+2 LJ HJ CO BTN"],
)
def test_opponents_go_by_their_positions(names):
    assert position_names(game_of(*[1000] * len(names.split())).next_hand().hand) == names.split()


async def test_chips_that_the_site_added_are_still_in_the_pot_when_it_is_read_back(room):
    hand = imported(PHH + "_house_chips = 0.5")
    await room.app.imported_hands.add(room.ada.id, [hand])
    assert await room.app.imported_hands.get(room.ada.id, 1) == hand
    replay = answer(await room.press(room.ada, "Replay", await review(room, room.ada)))
    assert "**BB** wins 4.15" in (await every_frame(room, room.ada, replay))[-1]
