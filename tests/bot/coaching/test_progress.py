import pytest
from PIL import ImageColor
from sqlalchemy import delete

from bot.coaching.pictures.progress import ACCURACY, EXPECTED, RATING, WON, draw_progress
from bot.coaching.rules.progress import HandResult, Progress
from bot.coaching.storage.grades import Grades
from bot.common.storage.schema import verdicts
from bot.practice.rules.rating import Rating
from bot.practice.storage.ratings import write_rating
from tests.bot.room import answer, said, words
from tests.bot.table.pictures.looking import opened, share_of

pytestmark = pytest.mark.long

FOLD, COOLER = HandResult(1, 1, -0.5, None), HandResult(2, 1, -50, -80)


async def aces_cracked(room):
    """Ada folds a small blind, and then loses 49½ big blinds with aces against kings."""
    room.stack("9s4d", "7c2d")
    room.stack("AsAh", "KsKh", board="Kd 7d 9h Js 3s")
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Fold")
    await room.shove(room.ben)
    await room.go_along(room.ada)


async def rate(room, person, *points):
    async with room.app.database.write() as connection:
        for puzzles, each in enumerate(points, 1):
            await write_rating(connection, person.id, Rating(each, puzzles), puzzles)


async def stats(room, person):
    return room.current(answer(await room.slash(person, "stats")))


async def test_bad_luck_is_told_from_bad_play_after_a_restart_too(room):
    await aces_cracked(room)
    await rate(room, room.ada, 1040, 1075)
    await room.restart()
    record = await stats(room, room.ada)
    assert "**Last 2 hands:** −50 big blinds, or +32 without all-in luck" in words(record)
    assert "**Puzzle rating:** 1,075" in words(record)
    assert "rating went from 1,000 to 1,075" in record.attachments[0].description
    assert "+50 big blinds, or −32 without" in words(await stats(room, room.ben))


async def test_someone_who_has_only_done_puzzles_has_a_chart_in_their_dm(room):
    assert not (await stats(room, room.cy)).attachments
    await rate(room, room.cy, 960)
    record = answer(await room.cy.user.slash("holdem stats"))
    assert record.attachments[0].description.endswith("progress. Your puzzle rating went from 1,000 to 960.")


async def test_the_charts_wait_for_a_table_with_coaching_off_to_end(room):
    await aces_cracked(room)
    await room.start(room.ada, room.cy, computers=0, coaching=False)
    record = await stats(room, room.ada)
    assert "charts return" in words(record)
    assert not record.attachments
    assert (await stats(room, room.ben)).attachments
    await room.stop(room.moderator)
    assert (await stats(room, room.ada)).attachments


async def test_forgetting_erases_the_charts(room):
    await aces_cracked(room)
    await rate(room, room.ada, 1040)
    await room.press(room.ada, "Forget me", answer(await room.slash(room.ada, "forget")))
    assert not (await stats(room, room.ada)).attachments
    assert "Last 2 hands" in said(await room.slash(room.ben, "stats"))


async def test_the_latest_hands_are_read_oldest_first_and_uncharted_games_are_listed(room):
    await aces_cracked(room)
    await room.start(room.ada, room.cy, computers=0)
    await room.press(room.ada, "Fold")
    latest = await Grades(room.app.database).outcomes(room.ada.id, latest=2)
    assert [hand.won for hand in latest] == [-49.5, -0.5]
    assert "By game" not in said(await room.slash(room.ada, "stats"))
    async with room.app.database.write() as connection:
        await connection.execute(delete(verdicts).where(verdicts.c.game_id == 1))
    assert "**By game:** 100% → 0%" in said(await room.slash(room.ada, "stats"))


def test_accuracy_follows_the_latest_stretch_of_hands():
    accuracy = Progress([HandResult(2, 1, 0, None)] * 50 + [FOLD] * 50, []).accuracy
    assert (min(accuracy), accuracy[50], accuracy[100]) == (20, 0.5, 1)
    assert accuracy[60] == pytest.approx(20 / 30)
    assert Progress([HandResult(0, 0, 0.5, None)], []).accuracy == {}


@pytest.mark.parametrize(
    ("progress", "drawn"),
    [
        (Progress([FOLD, COOLER] * 20, [1000, 1040]), [WON, EXPECTED, ACCURACY, RATING]),
        (Progress([FOLD], []), [WON, ACCURACY]),
        (Progress([HandResult(0, 0, 0.5, None)], []), [WON]),
        (Progress([], [1000, 960]), [RATING]),
    ],
)
def test_only_lines_with_something_to_show_are_drawn(progress, drawn):
    image = opened(draw_progress(progress))
    for style in WON, EXPECTED, ACCURACY, RATING:
        assert (share_of(image, ImageColor.getrgb(style["color"])) > 0) == (style in drawn)
