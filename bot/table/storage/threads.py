"""Tracks the threads that the bot has opened for games, as those games' rows tell of them."""

from sqlalchemy import select, update

from bot.common.storage.database import Database
from bot.common.storage.schema import games
from bot.table.rules.session import NO_CHANNEL


class OpenedThreads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def parent_of(self, channel_id: int) -> int | None:
        """Returns the channel of a thread that the bot opened, and None for any other."""
        query = select(games.c.parent_id).where(games.c.channel_id == channel_id).limit(1)
        async with self._database.read() as connection:
            parent_id: int | None = await connection.scalar(query)
        return parent_id

    async def unarchived(self) -> dict[int, int]:
        """Returns the server of each thread that has not been archived since a game ended in it."""
        query = select(games.c.channel_id, games.c.guild_id).where(
            games.c.parent_id.is_not(None),
            games.c.channel_id != NO_CHANNEL,
            games.c.published,
            ~games.c.archived,
        )
        async with self._database.read() as connection:
            return {row.channel_id: row.guild_id for row in await connection.execute(query)}

    async def note_archived(self, thread_id: int) -> None:
        finished = update(games).where(games.c.channel_id == thread_id, games.c.published)
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(finished.values(archived=True))
