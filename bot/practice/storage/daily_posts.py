"""Stores where each server has the daily puzzle posted, and who has solved today's there."""

from typing import NamedTuple

from sqlalchemy import delete, select, update

from bot.common.storage.database import Database
from bot.common.storage.schema import daily_posts, daily_solvers


class DailyPost(NamedTuple):
    channel_id: int
    day: int  # Of the latest post in that channel, or 0.
    message_id: int | None  # None if Discord refused it.


class DailyPosts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self) -> list[int]:
        async with self._database.read() as connection:
            return list(await connection.scalars(select(daily_posts.c.guild_id)))

    async def get(self, guild_id: int) -> DailyPost | None:
        query = select(*(daily_posts.c[name] for name in DailyPost._fields))
        async with self._database.read() as connection:
            row = (await connection.execute(query.where(daily_posts.c.guild_id == guild_id))).first()
        return DailyPost(*row) if row else None

    async def start(self, guild_id: int, channel_id: int) -> None:
        afresh = {"channel_id": channel_id, "day": 0, "message_id": None}
        async with self._database.write() as connection:
            row = {"guild_id": guild_id, **afresh}
            await connection.execute(self._database.upsert(daily_posts, row, update=afresh))

    async def stop(self, guild_id: int) -> None:
        async with self._database.write() as connection:
            for table in daily_posts, daily_solvers:
                await connection.execute(delete(table).where(table.c.guild_id == guild_id))

    async def note_posted(self, guild_id: int, post: DailyPost) -> None:
        """Records a day's post, unless the channel has changed meanwhile, and drops earlier days' solvers."""
        same = daily_posts.c.guild_id == guild_id, daily_posts.c.channel_id == post.channel_id
        earlier = daily_solvers.c.guild_id == guild_id, daily_solvers.c.day < post.day
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(update(daily_posts).where(*same).values(post._asdict()))
            await connection.execute(delete(daily_solvers).where(*earlier))

    async def add_solver(self, guild_id: int, day: int, user_id: int, name: str, now: float) -> None:
        solved = {"day": day, "name": name, "solved_at": now}
        async with self._database.write() as connection:
            row = {"guild_id": guild_id, "user_id": user_id, **solved}
            await connection.execute(self._database.upsert(daily_solvers, row, update=solved))

    async def solvers(self, guild_id: int, day: int) -> dict[int, str]:
        """Returns their names by id, the quickest first."""
        of = daily_solvers.c
        query = select(of.user_id, of.name).where(of.guild_id == guild_id, of.day == day)
        async with self._database.read() as connection:
            rows = await connection.execute(query.order_by(of.solved_at, of.user_id))
        return {row.user_id: row.name for row in rows}

    async def drop_solver(self, user_id: int) -> list[int]:
        """Returns the servers that had them as a solver."""
        theirs = delete(daily_solvers).where(daily_solvers.c.user_id == user_id)
        async with self._database.write() as connection:
            return list(await connection.scalars(theirs.returning(daily_solvers.c.guild_id)))
