import re

import pytest
from sqlalchemy import func, select, update

from bot.common.storage.schema import exercises, hands, learners, ratings, slips
from bot.practice.lesson_words import LESSON_TEXTS
from bot.practice.rules.daily import DAY
from bot.practice.rules.spots import among_strangers
from bot.practice.story import story
from engine.puzzles.lessons import HANDS, Drill, Lesson
from engine.puzzles.puzzle import Puzzle, Reputation, Theme
from engine.rules.state import Kind
from tests.bot.room import answer, buttons, labels, said, words
from tests.button_ids import ButtonId

RAGS = Drill("7c 2d", "raise 45", Kind.FOLD).view


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """Every puzzle is seven and two against a raise. This lists each one's seed, aim and theme."""
    asked = []

    def make(seed, aim, theme=None):
        asked.append((seed, aim, theme))
        return Puzzle(RAGS, theme or Theme.FACING_A_RAISE, 1000)

    monkeypatch.setattr("bot.practice.puzzle_stock.make_puzzle", make)
    return asked


async def practise(room, person, what, **options):
    return answer(await person.slash(room.channel, f"practice {what}", **options))


async def press(room, person, message, label):
    await person.click(message, label=label)
    return room.current(message)


async def rows(room, *tables):
    async with room.app.database.read() as connection:
        return [await connection.scalar(select(func.count()).select_from(table)) for table in tables]


async def two_mistakes(room, **options):
    """Ada folds aces, and then calls an all-in with three high."""
    room.stack("9s4d", "AsAh")
    room.stack("3s2h", "KsKh")
    await room.start(room.ada, room.ben, computers=0, **options)
    await room.press(room.ada, "Fold")
    await room.shove(room.ben)
    await room.go_along(room.ada)


async def test_a_puzzle_is_answered_once_and_survives_a_restart(room):
    puzzle = await practise(room, room.ada, "puzzle")
    assert "`7♣` `2♦`" in words(puzzle)
    assert "Cass raises to 45" in words(puzzle)
    assert "Facing a raise" not in words(puzzle)
    assert labels(puzzle) == ["Fold", "Call 45", "To 105", "To 165", "To 225"]
    assert puzzle.message.attachments
    call = buttons(puzzle)["Call 45"].custom_id
    await room.restart()
    posed_again = buttons(await practise(room, room.ada, "puzzle"))["Call 45"].custom_id
    assert ButtonId.parse(posed_again) == ButtonId.parse(call)

    verdict = words(await press(room, room.ada, puzzle, "Fold"))
    assert "✅ Right: Fold" in verdict
    assert re.search(r"❌ Call 45 · \*\*−\d+\*\* · price too high", verdict)
    assert "Your rating: **1,048** (+48)" in verdict
    (again,) = await room.send_clicks((room.ada, call), on=puzzle)
    assert "has been answered" in said(again)
    assert await rows(room, ratings) == [1]
    assert not room.posts


async def test_it_all_works_in_the_bots_dm(room):
    for what in "puzzle", "daily":
        posed = answer(await room.ada.user.slash(f"practice {what}"))
        assert "Right: Fold" in said(await room.ada.user.click(posed, label="Fold"))
    assert "Lesson 1" in said(await room.ada.user.slash("practice lessons"))
    assert "none to practise" in said(await room.ada.user.slash("practice mistakes"))


async def test_next_keeps_the_theme_and_puzzles_follow_the_rating(room, made):
    puzzle = await practise(room, room.ada, "puzzle", theme="push or fold")
    for _ in range(3):
        verdict = await press(room, room.ada, puzzle, "Call 45")
        assert "Best: Fold." in words(verdict)
        puzzle = await press(room, room.ada, verdict, "Next")
    assert "Push or fold · Your rating is 878" in words(puzzle)
    aims = [aim for _seed, aim, theme in made if theme is Theme.PUSH_OR_FOLD]
    assert (aims[0], aims[-1]) == (1000, 900)


async def test_after_the_first_puzzle_nobody_near_that_rating_waits_for_one_to_be_made(room, monkeypatch):
    await practise(room, room.ada, "puzzle")
    later = Puzzle(Drill("8c 3d", "raise 45", Kind.FOLD).view, Theme.DRAWS, 1000)
    monkeypatch.setattr("bot.practice.puzzle_stock.make_puzzle", lambda *_: later)
    for options in {}, *({"theme": theme.value} for theme in Theme):
        assert "`7♣` `2♦`" in words(await practise(room, room.ben, "puzzle", **options))


async def test_a_bluff_is_right_only_against_someone_who_is_known_to_fold(room, monkeypatch):
    told = "raise 45, fold, call, check, check, check, check, check"
    view = Drill("6d 5d", told, Kind.BET, "Kh 9s Qc 2h 3s", (1000,) * 3).view
    for person, reputation, title in (room.ada, "folds", "Right"), (room.ben, "calls", "Missed"):
        made = Puzzle(view, Theme.BLUFFING, 1000, Reputation(reputation))
        monkeypatch.setattr("bot.practice.puzzle_stock.make_puzzle", lambda *_, made=made: made)
        await room.restart()
        puzzle = await practise(room, person, "puzzle")
        assert f"Bo {reputation[:-1]}" in words(puzzle)
        assert f"{title}: Bet 65" in words(await press(room, person, puzzle, "Bet 65"))


async def test_any_size_is_right_without_a_correction_and_a_poor_one_is_named(room, monkeypatch):
    made = Puzzle(Drill("Js Ts", "fold, fold", Kind.RAISE).view, Theme.STARTING_HANDS, 1000)
    monkeypatch.setattr("bot.practice.puzzle_stock.make_puzzle", lambda *_: made)
    verdict = words(await press(room, room.ada, await practise(room, room.ada, "puzzle"), "To 95"))
    assert "✅ Right: Raise to 95" in verdict
    assert "Best:" not in verdict
    assert re.search(r"👍 Raise to 95 · \S+ · right, but large", verdict)


async def test_the_pot_and_the_outs_add_up_for_a_reader(room, monkeypatch):
    told = "raise 45, fold, call, bet 955"
    view = Drill("Ah Kh", told, Kind.CALL, "Jd 2h 9h", (1000, 1000, 300)).view
    monkeypatch.setattr("bot.practice.puzzle_stock.make_puzzle", lambda *_: Puzzle(view, Theme.DRAWS, 1000))
    puzzle = await practise(room, room.ada, "puzzle")
    assert "**255** to call, and you can win **355** of the pot." in words(puzzle)
    verdict = words(await press(room, room.ada, puzzle, "Fold"))
    assert "Flush draw: 9 outs. You can also win without hitting one." in verdict


def test_a_long_story_loses_its_checks_before_its_raises():
    told = "raise 45, call, fold, fold, call, call" + ", check" * 7 + ", bet 80, fold, call, fold, check"
    view = Drill("6d 5d", told, Kind.BET, "Kh 7s 4c Ks Jh").view
    assert story(among_strangers(view)).splitlines()[1:-1] == [
        "**Before the flop:** Cass raises to 45 · You call 45 · Alex calls 35 · Bo calls 25",
        "**Flop:** Everyone checks",
        "**Turn:** You bet 80 · Bo calls 80",
        "**River:** Bo checks",
    ]


async def test_the_daily_puzzle_has_one_try_a_streak_and_a_result_that_spoils_nothing(room, made):
    first, second = [await practise(room, room.ada, "daily") for _ in range(2)]
    assert words(await practise(room, room.ben, "daily")) == words(first)
    assert "Streak: 1 day" in words(await press(room, room.ada, first, "Fold"))
    assert "your one try" in said(await room.ada.click(second, label="Call 45"))
    await room.restart()
    assert "Solved" in words(await practise(room, room.ada, "daily"))

    await room.wait(DAY)
    verdict = await press(room, room.ada, await practise(room, room.ada, "daily"), "Fold")
    shared = said(await room.ada.click(verdict, label="Result to share"))
    assert re.fullmatch(r"🃏 Daily puzzle, [\w ]+\n✅ Solved · 🔥 Streak: 2 days\n`/practice daily`", shared)
    assert made[1][0] == made[0][0] + 1

    await room.wait(DAY)
    assert "Streak" not in words(
        await press(room, room.ada, await practise(room, room.ada, "daily"), "Call 45")
    )
    assert await rows(room, ratings) == [0]


async def test_mistakes_come_costliest_first_and_a_missed_one_comes_back(room):
    await two_mistakes(room)
    dealt = await practise(room, room.ada, "mistakes")
    assert "`3♠` `2♥`" in words(dealt)
    assert "Game 1, hand 2 · Due now: 2" in words(dealt)
    assert "K♠" not in words(dealt) + dealt.message.attachments[0].description
    await room.restart()
    verdict = await press(room, room.ada, dealt, "Fold")
    assert "In the game you chose: Call 970 (all in). This one is learned." in words(verdict)

    dealt = await press(room, room.ada, verdict, "Next")
    for days in 1, 3, 7:
        assert "`A♠` `A♥`" in words(dealt)
        assert "It comes back" in words(await press(room, room.ada, dealt, "Fold"))
        await room.wait(days * DAY - 600)
        assert "None is due now" in words(await practise(room, room.ada, "mistakes"))
        await room.wait(600)
        dealt = await practise(room, room.ada, "mistakes")
    verdict = await press(room, room.ada, dealt, labels(dealt)[2])
    assert "none to practise" in words(await press(room, room.ada, verdict, "Next"))


async def test_a_mistake_whose_hand_is_damaged_is_passed_over(room):
    await two_mistakes(room)
    async with room.app.database.write() as connection:
        await connection.execute(update(hands).where(hands.c.number == 2).values(record=b"damaged"))
    assert "hand 1 · Due now: 1" in words(await practise(room, room.ada, "mistakes"))


async def test_reviews_and_statistics_lead_to_practice(room):
    await two_mistakes(room)
    review = answer(await room.slash(room.ada, "review", hand=1))
    assert "Game 1, hand 1" in said(await room.ada.click(review, label="My mistakes"))
    assert "Review of hand 1" in words(room.current(review))
    assert "My mistakes" in labels(answer(await room.slash(room.ada, "review")))
    stats = answer(await room.slash(room.ada, "stats"))
    assert labels(stats) == ["My leaks", "My mistakes", "Puzzles"]
    assert "Pot odds and draws · Your rating" in said(await room.ada.click(stats, label="Puzzles"))
    assert labels(answer(await room.slash(room.cy, "stats"))) == ["Puzzles", "Lessons"]


async def test_the_lessons_can_be_played_from_first_to_last(room):
    page = await press(room, room.ada, await practise(room, room.ada, "lessons"), "1")
    for lesson in Lesson:
        page = await press(room, room.ada, page, "Play the hands")
        for hand, reason in zip(HANDS[lesson], LESSON_TEXTS[lesson].reasons, strict=True):
            right = (
                hand.buttons.index(hand.answer) if isinstance(hand, Drill) else "yrs".index(hand.winner[0])
            )
            page = await press(room, room.ada, page, labels(page)[right])
            assert "✅ Right" in words(page)
            assert reason in words(page)
            page = await press(room, room.ada, page, labels(page)[0])
    assert "finished them all" in words(page)
    assert words(page).count("✅") == 6


async def test_a_wrong_answer_in_a_lesson_is_told_the_right_one(room):
    page = await practise(room, room.ada, "lessons")
    for label in "1", "Play the hands", "A tie":
        page = await press(room, room.ada, page, label)
    assert "❌ The answer is: You win" in words(page)
    page = await practise(room, room.ada, "lessons")
    for label in "3", "Play the hands", "Fold":
        page = await press(room, room.ada, page, label)
    assert "❌ Missed: Fold" in words(page)
    assert "Best: Raise to 45." in words(page)


async def test_coaching_off_keeps_its_players_from_all_of_it_until_the_game_ends(room):
    await two_mistakes(room)
    commands = "puzzle", "daily", "mistakes", "lessons"
    opened = [await practise(room, room.ada, what) for what in commands]
    await room.start(room.ada, room.ben, computers=0, coaching=False)
    for what, message in zip(commands, opened, strict=True):
        assert "Coaching is off" in words(await practise(room, room.ada, what))
        assert "Coaching is off" in said(await room.ada.click(message, label=labels(message)[0]))
    assert "Fold" in labels(await practise(room, room.cy, "puzzle"))
    await room.stop(room.moderator)
    assert "Right" in words(await press(room, room.ada, opened[0], "Fold"))


async def test_forgetting_erases_it(room):
    await two_mistakes(room)
    for what in "puzzle", "daily", "mistakes":
        await press(room, room.ada, await practise(room, room.ada, what), "Fold")
    left_open = await practise(room, room.ada, "puzzle")
    assert await rows(room, ratings, learners, exercises) == [1, 1, 1]

    await room.ada.click(answer(await room.slash(room.ada, "forget")), label="Forget me")
    assert "has been answered" in said(await room.ada.click(left_open, label="Fold"))
    assert await rows(room, ratings, learners, exercises) == [0, 0, 0]
    async with room.app.database.read() as connection:
        assert room.ada.id not in list(await connection.scalars(select(slips.c.user_id)))
