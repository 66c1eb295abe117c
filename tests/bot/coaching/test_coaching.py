import re

import pytest
from sqlalchemy import delete, select, update

from bot.coaching.grading import Grader
from bot.coaching.storage.grades import Grades
from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.second_process import SecondProcess
from bot.common.storage.schema import entries, hands, slips, verdicts
from bot.common.worker_process import WorkerProcess
from engine.cards import parse_cards
from engine.coach.hint import study
from engine.strategy.network import shipped
from tests.bot.room import answer, labels, said, words

pytestmark = pytest.mark.long

OFF = "Coaching is off"
COUNTED_LATER = "Hands from your game with coaching off will count here when it ends."
OPENS = "(40|60|80)"  # The strategy's sizes from the small blind.


def titled(messages, start):
    return [words(m) for m in messages if m.embeds and m.embeds[0].title.startswith(start)]


def hints(messages):
    return [words(m) for m in messages if "Hint: " in words(m)]


async def switch_on(room, person, word):
    panel = answer(await room.slash(person, "settings"))
    await room.press(person, next(label for label in labels(panel) if word in label.lower()), panel)


async def fold_aces(room):
    """Ada folds aces in hand 1, and is first to act again in hand 3."""
    room.stack("7s2h", "AsAh")
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Fold")


async def test_the_hint_is_private_repeatable_and_gone_when_the_turn_is(room, interlude):
    room.stack("7s2h", "AsAh")
    await room.start(room.ada, room.ben, computers=0)
    first = said(await room.press(room.ada, "Hint"))
    assert re.search(rf"Hint: Raise to {OPENS}\b", first)
    why = await room.explained(room.ada)
    assert "10 to call, for a pot of 40: you need 25%." in why
    (by_dm,) = titled(room.dms(room.ada), "Hint")
    assert "An estimate" in by_dm
    await interlude()
    assert said(await room.press(room.ada, "Hint")) == first
    assert "not your turn" in said(await room.press(room.ben, "Hint"))
    before = len(hints(room.whispers(room.ada)))
    await room.go_along(room.ada)
    assert len(hints(room.whispers(room.ada))) == before - 1
    assert not hints([*room.posts, *room.whispers(room.ben), *room.dms(room.ben)])


async def test_a_setting_sends_the_hint_at_each_turn(room):
    await switch_on(room, room.ada, "hint")
    await room.start(room.ada, room.ben, computers=0)
    assert len(hints(room.whispers(room.ada))) == 1
    await room.go_along(room.ada)
    await room.go_along(room.ben)
    assert not hints(room.whispers(room.ada) + room.whispers(room.ben))
    await room.go_along(room.ben)
    assert "Checking is free" in await room.explained(room.ada)
    assert not hints(room.dms(room.ada))


async def test_reviews_of_a_hand_and_a_game(room, interlude):
    await fold_aces(room)
    await interlude()
    result = next(post for post in room.posts if "Review" in labels(post))
    review = said(await room.press(room.ada, "Review", result))
    assert "❌ Before the flop: Fold" in review
    assert "**Mistake**, cost about" in review
    assert re.search(rf"Better: Raise to {OPENS}\.", review)
    assert "no decision" in said(await room.press(room.ben, "Review", result))
    assert "not dealt into" in said(await room.press(room.cy, "Review", result))
    game = said(await room.slash(room.ada, "review"))
    assert "Accuracy **0%**" in game
    assert "Best or fine in 0 of 1 decision" in game
    assert "Hand 1, before the flop: Fold" in game
    assert "no finished hand of that number" in said(await room.slash(room.ada, "review", hand=2))


async def test_a_games_review_keeps_to_the_three_costliest(room):
    for hand in range(4):
        room.stack("7s2h", "AsAh" if hand else "AcJh")
        room.stack("9s4h", "8s2h")
    await room.start(room.ada, room.ben, computers=0, hands_per_level=100)
    for _ in range(4):
        await room.press(room.ada, "Fold")
        await room.press(room.ben, "Fold")
    review = said(await room.slash(room.ada, "review"))
    assert review.count("❌") == 3
    assert "Hand 1," not in review


async def test_with_coaching_off_nothing_is_given_until_the_game_ends(room):
    await switch_on(room, room.ada, "hint")
    await switch_on(room, room.ada, "verdict")
    await room.slash(room.ada, "start", computers=0, coaching=False)
    assert OFF in room.text
    await room.press(room.ben, "Join")
    await room.press(room.ada, "Deal")
    assert "Hint" not in labels(room.table)
    await room.press(room.ada, "Fold")
    (hint,) = await room.send_clicks((room.ben, f"h1:1:{(await room.saved()).game.turn}:hint:0"))
    assert OFF in said(hint)
    assert OFF in said(await room.slash(room.ada, "review"))
    assert OFF in said(await room.slash(room.ada, "odds", hand="AhQh"))
    assert OFF in said(await room.slash(room.ada, "coaching", on=True))
    assert said(await room.slash(room.ada, "stats")) == f"Your record\n{COUNTED_LATER}"
    assert not any(titled(room.whispers(room.ada) + room.dms(room.ada), kind) for kind in ("Hint", "Verdict"))
    assert "Hand 1, before the flop" not in room.seat(room.ada).content
    assert not hints(room.whispers(room.ada))

    await room.press(room.ada, "Stop the game", answer(await room.slash(room.ada, "stop")))
    assert "Accuracy" in said(await room.slash(room.ada, "review"))
    assert "**Hands:** 1" in said(await room.slash(room.ada, "stats"))


async def test_someone_who_left_a_game_with_coaching_off_is_told_what_is_held_back(room):
    room.stack("7s2h", "8s3h", "AsAh")
    await room.start(room.ada, room.ben, room.cy, computers=0, coaching=False, mode="cash")
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")
    await room.slash(room.ada, "leave")
    await room.play_on(room.ben, room.cy, until="Hand 3")
    assert said(await room.slash(room.ada, "stats")) == f"Your record\n{COUNTED_LATER}"
    assert said(await room.ada.slash(room.channel, "practice mistakes")) == (
        "Your mistakes\nAny mistakes in your game with coaching off will come up here when it ends."
    )
    await room.stop(room.moderator)
    assert "Due now: 1" in said(await room.ada.slash(room.channel, "practice mistakes"))


async def test_only_the_host_turns_coaching_off_in_play(room, three):
    assert "Only the host" in said(await room.slash(room.ben, "coaching", on=False))
    await room.press(room.ada, "Hint")
    await room.slash(room.ada, "coaching", on=False)
    assert "Hint" not in labels(room.table)
    assert not hints(room.whispers(room.ada))


async def test_stats_name_the_habit_and_the_small_sample(room):
    await fold_aces(room)
    await room.wager(room.ben, 60)
    await room.go_along(room.ada)
    await room.play_on(room.ada, room.ben, until="Hand 3")
    stats = said(await room.slash(room.ada, "stats"))
    for line in "**Hands:** 2", "**Entered:** 50%", "**Raised:** 0%", "of 1, too few", "over 5 decisions":
        assert line in stats
    assert "too small below 200 hands" in stats
    assert "**Raised:** 50%" in said(await room.slash(room.ben, "stats"))


async def test_the_clocks_moves_are_not_graded(room):
    await room.start(room.ada, room.ben, computers=0, clock=15)
    await room.wait(16)
    await room.wait(31)
    assert (await room.saved()).game.hands_played == 1
    assert "no decision" in said(await room.slash(room.ada, "review", hand=1))
    assert "no decision in a finished hand" in said(await room.slash(room.ada, "stats"))


async def test_hands_left_ungraded_by_a_crash_are_graded_once(room):
    await fold_aces(room)
    graded = said(await room.slash(room.ada, "stats"))
    assert "**Folding hands that were worth playing**, 1 time." in graded
    async with room.app.database.write() as connection:
        await connection.execute(delete(slips))
        await connection.execute(delete(verdicts))
        await connection.execute(update(entries).values(hands=0, decisions=0, sound=0))
        await connection.execute(update(hands).values(graded=False))
    for _ in range(2):
        await room.restart()
        assert said(await room.slash(room.ada, "stats")) == graded


async def test_a_busy_bots_second_process_grades_as_the_first_would(room, monkeypatch):
    await fold_aces(room)
    graded = said(await room.slash(room.ada, "review", hand=1))
    async with room.app.database.write() as connection:
        await connection.execute(delete(verdicts))
        await connection.execute(delete(slips))
        await connection.execute(update(hands).values(graded=False))
    room.app.lag.busy = True
    monkeypatch.setattr("bot.coaching.rules.grades.judge", None)  # Only another process still has it.
    background = Background()
    grader = Grader(
        room.app.games,
        Grades(room.app.database),
        background,
        Bus(),
        SecondProcess(WorkerProcess(), room.app.lag),
        room.app.lag,
    )
    await grader.restore(lambda _guild_id: True)
    await background.close(grace=60)
    assert said(await room.slash(room.ada, "review", hand=1)) == graded


@pytest.mark.parametrize(("label", "studies"), [("Raise to", 1), ("Fold", 2)])
async def test_a_move_that_follows_the_hint_is_not_studied_again(room, monkeypatch, label, studies):
    studied = []
    for module in "bot.coaching.rules.advice", "engine.coach.review":
        monkeypatch.setattr(f"{module}.study", lambda *spot: studied.append(spot[0].cards) or study(*spot))
    room.stack("7s2h", "AsAh")
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Hint")
    seat = room.seat(room.ada)
    if label == "Fold":
        await room.press(room.ada, "Fold")
    else:
        await room.press(room.ada, next(each for each in labels(seat) if each.startswith(label)), seat)
        await room.press(room.ben, "Fold")
    assert studied.count(parse_cards("AsAh")) == studies
    assert ("Mistake" in said(await room.slash(room.ada, "review", hand=1))) == (label == "Fold")


async def test_a_later_model_does_not_change_a_verdict(room, monkeypatch):
    await fold_aces(room)
    first = said(await room.slash(room.ada, "review", hand=1))
    async with room.app.database.read() as connection:
        assert set(await connection.scalars(select(verdicts.c.model))) == {shipped().version}
    monkeypatch.setattr("engine.coach.review.study", None)  # Judging afresh would now fail.
    await room.restart()
    assert said(await room.slash(room.ada, "review", hand=1)) == first
    assert "**Mistake**, cost about" in said(await room.slash(room.ada, "review"))


async def test_what_the_first_release_marked_stays_as_it_was(room):
    await fold_aces(room)
    await room.go_along(room.ben)
    await room.press(room.ada, "Fold")
    await room.press(room.ada, "Fold anyway", room.seat(room.ada))
    async with room.app.database.write() as connection:  # It kept only the slips.
        await connection.execute(delete(verdicts))
        await connection.execute(delete(slips).where(slips.c.hand == 2))
        await connection.execute(update(slips).values(fault="overplay", cost=77))
    for review in await room.slash(room.ada, "review", hand=1), await room.slash(room.ada, "review"):
        assert "cost about 77: betting or raising hands that should check or call" in said(review)
    assert "Best or fine" in said(await room.slash(room.ada, "review", hand=2))
