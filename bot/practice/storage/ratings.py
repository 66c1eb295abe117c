"""Stores each person's puzzle rating, as it stood after every puzzle."""

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import Database
from bot.common.storage.schema import ratings
from bot.practice.rules.rating import PastRating, Rating


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> Rating:
        async with self._database.read() as connection:
            return await read_rating(connection, user_id)

    async def history(self, user_id: int) -> list[PastRating]:
        """Returns a person's past ratings, oldest first. It is empty until they have answered a puzzle."""
        theirs = select(ratings.c.rated_at, ratings.c.points).where(ratings.c.user_id == user_id)
        async with self._database.read() as connection:
            return [PastRating(*row) for row in await connection.execute(theirs.order_by(ratings.c.puzzles))]


async def read_rating(connection: AsyncConnection, user_id: int) -> Rating:
    theirs = select(ratings.c.points, ratings.c.puzzles).where(ratings.c.user_id == user_id)
    latest = (await connection.execute(theirs.order_by(ratings.c.puzzles.desc()).limit(1))).first()
    return Rating(*latest) if latest else Rating()


async def write_rating(connection: AsyncConnection, user_id: int, rating: Rating, now: float) -> None:
    await connection.execute(insert(ratings), {"user_id": user_id, "rated_at": now, **rating._asdict()})
