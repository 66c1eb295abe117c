"""Tracks the servers that have removed the bot, and the deletion of their games and settings."""

from collections.abc import Collection

from sqlalchemy import delete, select

from bot.common.storage.database import Database
from bot.common.storage.schema import (
    club_settings,
    daily_posts,
    daily_solvers,
    departed_servers,
    games,
    learners,
    nights,
    seasons,
    setups,
)
from bot.privacy.storage.bankrolls import delete_bankrolls
from bot.privacy.storage.deletion import delete_game
from bot.privacy.storage.practice import purge_practice
from bot.table.rules.session import NO_SERVER
from bot.tournaments.storage.erasure import purge_tournaments


class DepartedServers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def with_data(self) -> set[int]:
        """Returns every server that has a stored game or setting, departed or not."""
        servers = select(games.c.guild_id).union(
            select(daily_posts.c.guild_id),
            *(select(table.c.guild_id) for table in (club_settings, learners, seasons, nights, setups)),
        )
        async with self._database.read() as connection:
            return set(await connection.scalars(servers)) - {NO_SERVER}

    async def since(self) -> dict[int, float]:
        async with self._database.read() as connection:
            return {row.guild_id: row.since for row in await connection.execute(select(departed_servers))}

    async def add(self, guild_ids: Collection[int], now: float) -> None:
        for guild_id in guild_ids:
            row = {"guild_id": guild_id, "since": now}
            async with self._database.write(low_priority=True) as connection:
                await connection.execute(self._database.upsert(departed_servers, row, update=row))

    async def discard(self, guild_ids: Collection[int]) -> None:
        if guild_ids:
            async with self._database.write(low_priority=True) as connection:
                await connection.execute(
                    delete(departed_servers).where(departed_servers.c.guild_id.in_(guild_ids))
                )

    async def purge(self, guild_id: int) -> int:
        """Gives the number of games deleted."""
        async with self._database.read() as connection:
            game_ids = list(await connection.scalars(select(games.c.id).where(games.c.guild_id == guild_id)))
        for game_id in game_ids:
            await delete_game(self._database, game_id)
        await delete_bankrolls(self._database, guild_id)
        async with self._database.write(low_priority=True) as connection:
            for table in club_settings, seasons, setups, daily_posts, daily_solvers:
                await connection.execute(delete(table).where(table.c.guild_id == guild_id))
            await purge_practice(connection, guild_id)
            await purge_tournaments(connection, guild_id)
        await self.discard([guild_id])
        return len(game_ids)
