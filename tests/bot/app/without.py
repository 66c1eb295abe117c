"""`python -m tests.bot.app.without SUBJECT` plays an evening on a bot that lacks that subject."""

import asyncio
import sys
from importlib.util import find_spec

from tests.bot.room import answer, labels, open_room, said, words


async def play(room, subject):
    await room.start(room.ada, room.ben, computers=0)
    await room.play_on(room.ada, room.ben, shove=True)
    assert "Ada" in said(await room.slash(room.ada, "scores", leaderboard="all time"))
    for command in "review", "stats":
        reply = answer(await room.slash(room.ada, command))
        assert "Accuracy" in words(reply)
        assert bool({"Puzzles", "My mistakes"} & set(labels(reply))) == (subject != "practice")
    leaks = answer(await room.press(room.ada, "My leaks", room.current(reply)))
    assert "1. Worst hands" in labels(leaks)
    assert ("Practise this" in labels(leaks)) == (subject != "practice")

    offered = labels(answer(await room.slash(room.ada, "help")))
    assert ("Start a game" in offered, "Lessons" in offered) == (True, subject != "practice")

    seasons = said(await room.slash(room.ada, "scores", leaderboard="this season"))
    assert ("keeps no seasons" if subject == "seasons" else "has had no season") in seasons
    old_button = {"practice": "h1:0:0:puzzle:0", "seasons": "h1:0:0:season:0"}[subject]
    (clicked,) = await room.send_clicks((room.ada, old_button))
    assert "I do not know that button" in said(clicked)

    await room.restart()
    question = answer(await room.slash(room.ada, "forget"))
    await room.press(room.ada, "Forget me", question)
    assert "Ada" not in said(await room.slash(room.ben, "scores", leaderboard="all time"))

    room.channel = room.guild.create_text_channel("solo")
    await room.start(room.cy)
    await room.play_on(room.cy, shove=True)
    assert "Worst decision" in labels(room.table)
    assert ("Next lesson" in labels(room.table)) == (subject != "practice")


async def main(subject):
    assert find_spec(f"bot.{subject}") is None
    async with open_room("sqlite:///holdem.db") as room:
        with room.env.time_context():
            await play(room, subject)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
