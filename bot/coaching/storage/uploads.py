"""Stores who has an upload under way, so that they can be told if it is lost."""

from sqlalchemy import delete, select

from bot.common.storage.database import Database
from bot.common.storage.schema import uploads


class UploadsUnderWay:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, user_id: int, guild_id: int) -> None:
        row = {"user_id": user_id, "guild_id": guild_id}
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(self._database.upsert(uploads, row, update=row))

    async def remove(self, user_id: int) -> None:
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(delete(uploads).where(uploads.c.user_id == user_id))

    async def everyone(self) -> list[tuple[int, int]]:
        """Returns each person, with the server that they sent it from."""
        async with self._database.read() as connection:
            return [(row.user_id, row.guild_id) for row in await connection.execute(select(uploads))]
