import pytest
from sqlalchemy import update

from bot.common.storage.schema import daily_posts, daily_solvers
from bot.practice.daily_post.poster import BETWEEN_EDITS, RETRY
from bot.practice.daily_post.screens import public_puzzle
from bot.practice.rules.daily import DAY
from bot.privacy.retention import KEPT_DAYS
from engine.puzzles.puzzle import Puzzle, Theme
from tests.bot.practice.test_practice import RAGS, made, practise, press, rows  # noqa: F401
from tests.bot.privacy.test_forget import everything_stored, forget
from tests.bot.room import answer, labels, said, words

pytestmark = pytest.mark.long

HOUR = 3600


async def panel_for(room, manager):
    club = answer(await manager.slash(room.channel, "club settings"))
    return await press(room, manager, club, "Post the puzzle")


@pytest.fixture
async def posted(room, manager):
    with room.env.time_context():
        await press(room, manager, await panel_for(room, manager), "Post it here")


def titles(room):
    return [message.embeds[0].title.split(" ", 3)[-1] for message in room.posts]


async def test_it_is_answered_in_private_and_names_only_those_who_solve_it(room, posted, interlude):
    assert "`7♣` `2♦`" in room.text
    assert "Streak: 1 day" in said(await room.press(room.ada, "Fold"))
    await room.press(room.ben, "Call 45")
    await interlude()
    question = await practise(room, room.cy, "daily")
    assert "are named on this server's daily post" in words(question)
    await press(room, room.cy, question, "Fold")
    await room.wait(BETWEEN_EDITS)
    assert "Solved by 2\n**Ada** and **Cy**" in room.text
    assert "your one try" in said(await room.press(room.ben, "Fold"))
    assert len(room.posts) == 1


async def test_it_comes_once_a_day_by_the_servers_zone_through_restarts(room, manager, posted):
    await room.press(room.ada, "Fold")
    await manager.slash(room.channel, "club settings", zone="Asia/Tokyo")
    await room.restart()
    await room.wait(15 * HOUR - 60)
    assert titles(room) == ["1 January"]
    await room.wait(120)
    await room.restart()
    assert titles(room) == ["1 January", "2 January"]
    assert ("Solved by" in room.text, await rows(room, daily_solvers)) == (False, [0])

    await manager.slash(room.channel, "club settings", zone="America/New_York")
    await room.wait(DAY)
    assert titles(room) == ["1 January", "2 January"]
    await room.wait(DAY)
    assert titles(room) == ["1 January", "2 January", "3 January"]


async def test_a_crash_before_the_post_was_recorded_posts_no_second(room, posted):
    await room.wait(HOUR)
    async with room.app.database.write() as connection:
        await connection.execute(update(daily_posts).values(day=0, message_id=None))
    await room.restart()
    await room.press(room.ada, "Fold")
    assert (titles(room), "Solved by 1" in room.text) == (["1 January"], True)


async def test_an_outage_delays_it_and_a_refusal_costs_only_that_day(room, posted):
    room.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await room.wait(DAY + RETRY + 5)
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    await room.wait(2 * DAY)
    assert titles(room) == ["1 January", "2 January", "4 January"]


async def test_an_organiser_stops_it_and_nobody_else_can(room, manager, posted):
    (forged,) = await room.send_clicks((room.ada, "h1:0:0:daily-off:0"))
    assert "Only a director" in said(forged)
    panel = await panel_for(room, manager)
    assert labels(panel) == ["Stop posting", "Close"]
    assert "is not posted" in words(await press(room, manager, panel, "Stop posting"))
    await room.press(room.ada, "Fold")
    await room.wait(DAY)
    assert (titles(room), await rows(room, daily_solvers)) == (["1 January"], [0])


async def test_a_forgotten_solver_leaves_the_post_and_the_database(room, posted):
    solver = room.person("Pemberton")
    await room.press(solver, "Fold")
    assert "Pemberton" in room.text
    await forget(room, solver)
    await room.wait(BETWEEN_EDITS)
    assert "Pemberton" not in room.text + everything_stored(room)


async def test_it_goes_with_a_server_that_removes_the_bot(room, posted):
    await room.press(room.ada, "Fold")
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    room.env.inject_error("*", "/channels/*", status=403, code=50001, times=1000)
    await room.env.settle()
    await room.wait((KEPT_DAYS + 1) * DAY)
    assert await rows(room, daily_posts, daily_solvers) == [0, 0]


def test_a_long_list_of_solvers_fits_and_counts_the_rest():
    solvers = {number: f"{'*' * 28}{number}" for number in range(1000, 1200)}
    ((heading, names),) = public_puzzle(1, Puzzle(RAGS, Theme.FACING_A_RAISE, 1000), solvers).fields
    assert (heading, len(names) <= 1024) == ("Solved by 200", True)
    assert names.endswith(f" and {200 - names.count(', ') - 1} more")
