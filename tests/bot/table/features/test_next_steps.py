from bot.practice.storage.learners import Learners
from engine.puzzles.lessons import Lesson
from tests.bot.room import answer, labels, said, words

NEXT_STEPS = ["Worst decision", "Next lesson", "Daily puzzle"]


async def test_someone_who_played_alone_is_shown_their_worst_decision_and_what_to_learn_next(room, interlude):
    room.stack("AsAd", "7c2d")
    await room.start(room.ada, computers=1)
    await room.shove(room.ada)
    await interlude()
    assert labels(room.table)[-3:] == NEXT_STEPS

    worst = answer(await room.press(room.ada, "Worst decision"))
    assert "Replay of hand 1 · 1 of" in words(worst)
    assert "Mistake" in words(worst)
    assert "You made no decision" in said(await room.press(room.ben, "Worst decision"))

    await Learners(room.app.database).finish(room.ada.id, room.guild.id, min(Lesson))
    assert "2" in answer(await room.press(room.ada, "Next lesson")).embeds[0].title
    assert "Daily puzzle, " in said(await room.press(room.ada, "Daily puzzle"))


async def test_a_game_with_no_fault_has_no_worst_decision(room):
    room.stack("AsAd", "7c2d")
    await room.start(room.ada, computers=1, chips=200)
    await room.press(room.ada, "Fold")
    await room.stop(room.ada)
    assert "Nothing was marked down" in said(await room.press(room.ada, "Worst decision"))


async def test_a_game_between_friends_closes_without_them(room):
    await room.start(room.ada, room.ben, computers=0)
    await room.play_on(room.ada, room.ben, shove=True)
    assert not set(NEXT_STEPS) & set(labels(room.table))
