"""States away from a plain table, for `tests.screenshots`.

Each `yield` names a state, the person who is looking at it, and where.
"""

from itertools import product
from unittest.mock import patch

import discord

from bot.coaching.rules.grades import Statistics, Tally
from bot.coaching.rules.progress import HANDS_CHARTED, HandResult
from bot.coaching.stats import GAMES_COMPARED
from bot.coaching.storage.grades import Grades
from bot.practice.rules.rating import Rating
from bot.practice.storage.ratings import write_rating
from engine.coach.review import Fault
from engine.puzzles.lessons import HANDS, Drill, Lesson
from engine.puzzles.puzzle import Puzzle, Reputation, Theme
from engine.rules.state import Kind
from tests.bot.room import answer, labels


def clear(room, channel):
    for message_id in list(room.env.backend.messages[channel.id]):
        room.env.backend.delete_message(channel.id, message_id)


async def asides(room):
    ada, ben, cy = room.ada, room.ben, room.cy
    await room.start(ada, ben, cy, computers=0)
    await room.go_along(ada)
    await room.go_along(ben)
    await room.press(cy, "Fold")
    yield "needless fold", cy, room.channel
    settings = answer(await room.slash(ben, "settings"))
    yield "settings", ben, room.channel
    await room.press(ben, "Always as text: off", settings)
    room.env.backend.delete_message(room.channel.id, settings.id)
    await room.go_along(cy)
    yield "as text", ben, room.channel
    await room.press(ben, "Hint")
    yield "dms", ben.user, ben.user.dm_channel
    await room.stop(ada)


async def club(room):
    admins = room.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    manager = room.person("Max", roles=[admins])
    await manager.slash(room.channel, "club settings")
    yield "club settings", manager, room.channel


async def thread(room):
    await room.slash(room.ada, "start", thread=True)
    yield "join card", room.ben, room.channel


async def dm_game(room):
    user = room.cy.user
    clear(room, user.dm_channel)
    await user.slash("holdem start")
    yield "dm game", user, user.dm_channel


async def study(room):
    """Each of these is the channel's last message."""
    ada, ben = room.ada, room.ben
    room.stack("9s4d", "7c2d")
    room.stack("6h4h", "KsKh", board="Qh 7h 2c Js 3h")
    await room.start(ada, ben, computers=0)
    await room.press(ada, "Fold")
    await room.shove(ben)
    await room.go_along(ada)
    await room.stop(ada)
    rating = Rating()
    async with room.app.database.write() as connection:
        for puzzle in range(30):
            rating = rating.after(1100, solved=puzzle % 3 > 0)
            await write_rating(connection, ada.id, rating, puzzle)
    await room.slash(ada, "stats")
    yield "stats", ada, room.channel
    replay = answer(await room.press(ada, "Replay", answer(await room.slash(ada, "review", hand=2))))
    await room.press(ada, "Next verdict", replay)
    yield "replay", ada, room.channel
    await room.press(ada, "End", room.current(replay))
    yield "replay's end", ada, room.channel
    await ada.slash(room.channel, "practice chart", seat="small blind", depth=15)
    yield "chart", ada, room.channel


async def longest_records(room):
    """Each piece of advice, after many hands and after the first release's few. `study` gives the rating."""
    cooler, games = HandResult(2, 1, -125, -80), [Tally(decisions=100, sound=100)] * GAMES_COMPARED
    veteran = Tally(*[123_456] * 7), [cooler] * HANDS_CHARTED
    returning = Tally(199, 199, 199, 49, 49, 1200, 1200), [cooler] * 150
    for (total, hands), fault in product((veteran, returning), Fault):
        with (
            patch.object(Grades, "statistics", return_value=Statistics(total, games, [(fault, total.hands)])),
            patch.object(Grades, "outcomes", return_value=hands),
        ):
            await room.slash(room.ada, "stats")
        yield f"stats of {total.hands} hands, {fault.name}", room.ada, room.channel


def wordiest_puzzle():
    """Four rounds of story, a known habit and six buttons."""
    story = (
        "raise 45, call, call, fold, call, call, check, check, check, check, bet 80, fold, call, fold, fold"
    )
    story += ", check, bet 130, call, check"
    view = Drill("6d 5d", story, Kind.BET, "Kh 7s 4c Ks Jh", (1200,) * 6).view
    return Puzzle(view, Theme.BLUFFING, 1000, Reputation.FOLDS)


async def practice(room):
    """Each of these is the channel's last message, and follows `study`, which makes the mistakes."""
    ada = room.ada

    async def press(label):
        message = room.whispers(ada)[-1]
        await ada.click(message, label=labels(message)[label] if isinstance(label, int) else label)

    with patch("bot.practice.puzzle_stock.make_puzzle", return_value=wordiest_puzzle()):
        for what in "puzzle", "daily", "mistakes":
            await ada.slash(room.channel, f"practice {what}")
            yield what, ada, room.channel
            await press(1)
            yield f"{what} answered", ada, room.channel
    await ada.slash(room.channel, "practice lessons")
    yield "lessons", ada, room.channel
    await press("1")
    for lesson in Lesson:
        yield f"lesson {lesson}", ada, room.channel
        await press(0)
        for place in range(1, len(HANDS[lesson]) + 1):
            last = place == len(HANDS[lesson]) and lesson in (Lesson.RANKING, Lesson.ORDER)
            if last:
                yield f"lesson {lesson}, last hand", ada, room.channel
            await press(0)
            if last:
                yield f"lesson {lesson}, answered", ada, room.channel
            await press(0)


async def first_steps(room):
    owners = room.guild.create_role("Owners", permissions=discord.Permissions(manage_guild=True))
    olu = room.person("Olu", roles=[owners])
    screen = answer(await room.slash(olu, "help"))
    yield "help", olu, room.channel
    await room.press(olu, "Start a game", screen)
    yield "lobby", olu, room.channel
    panel = answer(await room.press(olu, "Settings"))
    yield "lobby settings", olu, room.channel
    await room.choose(olu, "Blinds", panel)
    yield "one option", olu, room.channel
    await room.press(olu, "Deal")
    await room.play_on(olu, shove=True)
    yield "next steps", olu, room.channel
    await room.press(olu, "Organise", screen)
    yield "organising", olu, room.channel
    await room.press(olu, "Post the puzzle", room.current(screen))
    await room.press(olu, "Post it here", room.current(screen))
    for person in room.ada, room.ben, room.cy:
        await room.press(person, labels(room.table)[person is room.ben])
    await room.wait(10)
    yield "daily post", olu, room.channel


async def side_states(room):
    for scene in first_steps, study, practice, asides, club, thread, dm_game:
        room.channel = room.guild.create_text_channel("poker")
        async for state in scene(room):
            yield state
