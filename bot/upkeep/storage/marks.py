"""Marks the open games and tournaments of a restored database, until the bot has made each safe to
play on.
"""

from collections.abc import Collection

from sqlalchemy import Table, select, update

from bot.common.storage.database import Database
from bot.common.storage.schema import games, nights

_AT_ONCE = 500


class RestoreMarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def mark_all(self) -> None:
        async with self._database.write() as connection:
            for table in games, nights:
                await connection.execute(update(table).where(~table.c.published).values(restored=True))

    async def mark_servers(self, guild_ids: Collection[int]) -> None:
        servers = list(guild_ids)
        async with self._database.write() as connection:
            for table in games, nights:
                for start in range(0, len(servers), _AT_ONCE):
                    theirs = table.c.guild_id.in_(servers[start : start + _AT_ONCE])
                    await connection.execute(
                        update(table).where(~table.c.published, theirs).values(restored=True)
                    )

    async def games(self) -> dict[int, int]:
        """Returns the server of each marked game."""
        return await self._marked(games)

    async def tournaments(self) -> dict[int, int]:
        return await self._marked(nights)

    async def clear_game(self, game_id: int, page: int | None) -> None:
        """Clears a game's restore mark.

        The game goes on from `page`, in a new message. With None, its cursor stays where it is.
        """
        cursor = {} if page is None else {"page": page, "message_id": None}
        async with self._database.write() as connection:
            await connection.execute(update(games).where(games.c.id == game_id), cursor | {"restored": False})

    async def clear_tournament(self, tournament_id: int) -> None:
        async with self._database.write() as connection:
            await connection.execute(
                update(nights).where(nights.c.id == tournament_id).values(restored=False)
            )

    async def _marked(self, table: Table) -> dict[int, int]:
        query = select(table.c.id, table.c.guild_id).where(~table.c.published, table.c.restored)
        async with self._database.read() as connection:
            return {row.id: row.guild_id for row in await connection.execute(query)}
