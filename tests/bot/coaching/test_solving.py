import re

import pytest

from bot.coaching.solving import handlers
from tests.bot.room import answer, labels, said, words

ACTION = re.compile(r"^(.+) · \*\*([+−]?[\d,]+)\*\* · (\d+)% of the time( · your choice)?$", re.M)


async def played_down(room, *others, chips=60):
    """Ada has a set and checks it down. Short stacks keep the solver quick."""
    room.stack(*["Kd8d", "Qc5h"][: 1 + len(others)], "9s9d", board="9c 7h 2s 4c Jd")
    await room.start(room.ada, room.ben, *others, computers=0, chips=chips, mode="cash", blinds="1/2")
    await room.play_on(room.ada, room.ben, *others, until="Hand 2")
    return answer(await room.slash(room.ada, "review", hand=1))


async def test_a_review_solves_its_costliest_decision_in_private(room):
    review, public = await played_down(room), len(room.posts)
    await room.press(room.ada, "Solve", review)
    solved = room.whispers(room.ada)[-1]
    assert words(solved).startswith("Solved: hand 1, River")
    (check, *bets) = ACTION.findall(words(solved))
    assert (check[0], check[2], check[3]) == ("Check", "0", " · your choice")
    assert sum(int(share) for _, _, share, _ in bets) == pytest.approx(100, abs=2)
    assert max(int(chips) for _, chips, _, _ in bets) > int(check[1])
    assert "Ben's likely hands" in words(solved)
    assert labels(solved) == ["Solve previous"]
    assert "Review of hand 1" in words(room.current(review))
    assert len(room.posts) == public


@pytest.mark.long
async def test_the_turn_shows_its_progress_and_then_each_action(room, monkeypatch):
    monkeypatch.setattr(handlers, "SECONDS_BETWEEN_EDITS", 0)
    shown, whisper = [], handlers.whisper
    monkeypatch.setattr(
        handlers, "whisper", lambda *to, **how: shown.append(to[2].body) or whisper(*to, **how)
    )
    replay = answer(await room.press(room.ada, "Replay", await played_down(room, chips=20)))
    while "Solve" not in labels(room.current(replay)):
        await room.press(room.ada, "Next verdict", room.current(replay))
    await room.press(room.ada, "Solve", room.current(replay))
    solved = words(room.whispers(room.ada)[-1])
    assert solved.startswith("Solved: hand 1, Turn")
    assert len(ACTION.findall(solved)) >= 2
    filled = [body.count("▰") for body in shown[:-1]]
    assert filled == sorted(filled)
    assert filled[0] == 0 < filled[-1]


async def test_nothing_but_ones_own_decision_against_one_opponent_is_solved(room):
    review = await played_down(room, room.cy)
    assert "Solve" not in labels(review)
    for person in room.ada, room.person("Di"):
        (refused,) = await room.send_clicks((person, "h1:1:1:solve-step:11"))
        assert said(refused).startswith("Solve is for your own decisions")


async def test_the_solver_turns_people_away_when_too_many_are_waiting(room, monkeypatch):
    monkeypatch.setattr(handlers, "MOST_AT_ONCE", 0)
    assert "The solver is busy" in said(await room.press(room.ada, "Solve", await played_down(room)))


async def test_it_is_closed_once_coaching_is_off(room):
    review = await played_down(room)
    await room.slash(room.ada, "coaching", on=False)
    assert "Coaching is off" in said(await room.press(room.ada, "Solve", review))
