"""Stores the lessons that each person has finished, and their daily streak."""

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import Database
from bot.common.storage.schema import learners
from bot.practice.rules.daily import Streak
from engine.puzzles.lessons import Lesson


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def finished(self, user_id: int) -> set[Lesson]:
        async with self._database.read() as connection:
            bits = await connection.scalar(select(learners.c.lessons).where(learners.c.user_id == user_id))
        return {lesson for lesson in Lesson if (bits or 0) & 1 << lesson}

    async def finish(self, user_id: int, guild_id: int, lesson: Lesson) -> None:
        theirs = update(learners).where(learners.c.user_id == user_id)
        async with self._database.write() as connection:
            await enrol(self._database, connection, user_id, guild_id)
            await connection.execute(theirs.values(lessons=learners.c.lessons.bitwise_or(1 << lesson)))

    async def streak(self, user_id: int) -> Streak:
        async with self._database.read() as connection:
            return await _read_streak(connection, user_id)

    async def answer_daily(self, user_id: int, guild_id: int, day: int, *, solved: bool) -> Streak | None:
        """Records an answer to the daily puzzle. Returns the streak, or None if they have had their try."""
        async with self._database.write() as connection:
            await enrol(self._database, connection, user_id, guild_id)
            before = await _read_streak(connection, user_id)
            if before.day >= day:
                return None
            after = before.after(day, solved=solved)
            theirs = update(learners).where(learners.c.user_id == user_id)
            await connection.execute(theirs.values(daily=after.day, streak=after.length))
        return after


async def enrol(database: Database, connection: AsyncConnection, user_id: int, guild_id: int) -> None:
    """Notes where they practise. It holds their row, so that their other answers wait for this one."""
    row = {"user_id": user_id, "guild_id": guild_id}
    await connection.execute(database.upsert(learners, row, update={"guild_id": guild_id}))


async def _read_streak(connection: AsyncConnection, user_id: int) -> Streak:
    theirs = select(learners.c.daily, learners.c.streak).where(learners.c.user_id == user_id)
    return Streak(*(await connection.execute(theirs)).first() or ())
