"""A club plays every evening, in virtual time. Each morning the bot must hold no more than it did before."""

import asyncio
import gc
import logging
import threading
from collections import Counter, deque
from copy import copy
from types import FunctionType, ModuleType

import pytest
from cachetools import Cache

from bot.coaching.storage.grades import Grades
from bot.upkeep.storage.audit import discrepancies
from tests.bot.coaching.uploads.hands import STARS, file, session, zipped
from tests.bot.room import answer, labels, said, words
from tests.bot.tournaments.club import Club

pytestmark = pytest.mark.long

HOUR, DAY = 3600, 24 * 3600
# A cache has a limit of its own, and the rest are the interpreter's or the simulation's.
_NOT_THE_BOTS = Cache, type, ModuleType, asyncio.AbstractEventLoop, threading.Thread, logging.Logger
_LIBRARIES = "simcord", "tests", "sqlalchemy", "async_lru"
_DM_CHANNELS = "ConnectionState._private_channels"  # discord.py keeps the latest 128.


def held_by(client):
    """Counts all that can be reached from the client, by the attribute of the bot's that leads to it."""
    gc.collect()
    seen, counts, queue = {id(client)}, Counter(), deque([(client, "client")])
    while queue:
        holder, path = queue.popleft()
        counts[path] += 1
        if isinstance(holder, FunctionType):
            named = [(path, cell) for cell in holder.__closure__ or ()]
        elif type(holder).__module__.startswith(("bot.", "discord.state")) and hasattr(holder, "__dict__"):
            named = [(f"{type(holder).__name__}.{name}", value) for name, value in vars(holder).items()]
        else:
            named = [(path, each) for each in gc.get_referents(holder)]
        for name, each in named:
            theirs = isinstance(each, _NOT_THE_BOTS) or type(each).__module__.startswith(_LIBRARIES)
            if id(each) not in seen and not theirs:
                seen.add(id(each))
                queue.append((each, name))
    return Counter({path: count for path, count in counts.items() if _DM_CHANNELS not in path})


class Evenings:
    """Each has new faces, and begins with empty channels so that the simulation stays quick."""

    def __init__(self, room):
        self.room, self.club = room, Club(room)
        self.room.channel = room.guild.create_text_channel("club")

    async def play(self, day):
        people = [self.room.person(f"Guest {day}{letter}") for letter in "abcdef"]
        for part in self.classic_game, self.two_cash_games, self.tournament, self.study, self.walk_away:
            await part(*people)
            await self.room.wait(HOUR)
        await self.room.wait(DAY - 5 * HOUR)
        self.room.env.backend.messages[self.room.channel.id].clear()

    async def classic_game(self, person, *_):
        room = self.room
        await room.app.people.change(person.id, auto_verdicts=True)
        await room.start(person)
        await room.press(person, "Hint")
        await room.play_on(person, shove=True)
        assert said(await room.slash(person, "review"))
        assert said(await room.slash(person, "scores"))

    async def two_cash_games(self, *people):
        room, thread = self.room, copy(self.room)
        await room.start(*people[:3], mode="cash", computers=0)
        await room.play_on(*people[:3], until="Hand 3")
        await room.slash(people[3], "start", mode="cash", computers=0)
        thread.channel = room.channel.threads[-1]
        await thread.press(people[4], "Join")
        await thread.press(people[3], "Deal")
        await thread.play_on(*people[3:5], until="Hand 2")
        for table in thread, room:
            await table.stop(room.moderator)

    async def tournament(self, *people):
        await self.club.start(*people, table_size=3, buy_in=100)
        assert len(self.room.app.registry.open) == 2
        await self.club.play(*people, until=lambda: not self.room.app.tournaments.open)

    async def study(self, person, friend, *_):
        room = self.room
        assert "Limping" in said(await room.slash(person, "review", file=zipped(today=session(25))))
        assert "river" in said(await room.slash(friend, "review", file=file(STARS))).lower()
        puzzle = answer(await person.slash(room.channel, "practice puzzle"))
        await room.press(person, labels(puzzle)[0], puzzle)
        assert "Rated" in words(room.current(puzzle))

    async def walk_away(self, person, friend, *_):
        """A game and a lobby are left to close by themselves."""
        await self.room.start(person)
        await self.room.slash(friend, "start")


@pytest.mark.usefixtures("bankrolls")
@pytest.mark.parametrize("days", [3, pytest.param(7, marks=pytest.mark.slow)])
async def test_a_day_of_club_life_leaves_nothing_behind(room, days):
    evenings, mornings = Evenings(room), []
    for day in range(days):
        await evenings.play(day)
        assert not room.app.registry.running
        mornings.append(held_by(room.env.bot))
    assert not await Grades(room.app.database).ungraded()
    assert await discrepancies(room.app.database) == []
    assert mornings[-1] - mornings[1] == Counter()
