"""The servers that have removed the bot, and the deletion of their games and settings."""

from collections.abc import Collection

from sqlalchemy import delete, exists, func, select

from bot.domain.session import NO_SERVER
from bot.storage.database import Database
from bot.storage.schema import (
    absent_players,
    club_settings,
    departed_servers,
    entries,
    games,
    hands,
    people,
    slips,
    verdicts,
)

_HANDS_AT_ONCE = 200


class DepartedServers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def with_data(self) -> set[int]:
        """Every server that has a stored game or setting, departed or not."""
        servers = select(games.c.guild_id).union(select(club_settings.c.guild_id))
        async with self._database.read() as connection:
            return set(await connection.scalars(servers)) - {NO_SERVER}

    async def since(self) -> dict[int, float]:
        async with self._database.read() as connection:
            return {row.guild_id: row.since for row in await connection.execute(select(departed_servers))}

    async def add(self, guild_ids: Collection[int], now: float) -> None:
        for guild_id in guild_ids:
            row = {"guild_id": guild_id, "since": now}
            async with self._database.write(patient=True) as connection:
                await connection.execute(self._database.upsert(departed_servers, row, update=row))

    async def discard(self, guild_ids: Collection[int]) -> None:
        if guild_ids:
            async with self._database.write(patient=True) as connection:
                await connection.execute(
                    delete(departed_servers).where(departed_servers.c.guild_id.in_(guild_ids))
                )

    async def purge(self, guild_id: int) -> int:
        """Gives the number of games deleted. The writes are small, so that no move waits for them."""
        async with self._database.read() as connection:
            game_ids = list(await connection.scalars(select(games.c.id).where(games.c.guild_id == guild_id)))
        for game_id in game_ids:
            await self._delete_game(game_id)
        async with self._database.write(patient=True) as connection:
            await connection.execute(delete(club_settings).where(club_settings.c.guild_id == guild_id))
        await self.discard([guild_id])
        await self._database.scrub()
        return len(game_ids)

    async def _delete_game(self, game_id: int) -> None:
        async with self._database.read() as connection:
            last = await connection.scalar(select(func.max(hands.c.number)).where(hands.c.game_id == game_id))
        for up_to in range(_HANDS_AT_ONCE, last or 0, _HANDS_AT_ONCE):
            async with self._database.write(patient=True) as connection:
                for table, number in (
                    (slips, slips.c.hand),
                    (verdicts, verdicts.c.hand),
                    (hands, hands.c.number),
                ):
                    await connection.execute(delete(table).where(table.c.game_id == game_id, number <= up_to))
        players = select(entries.c.user_id).where(entries.c.game_id == game_id)
        plays_elsewhere = exists().where(entries.c.user_id == people.c.id, entries.c.game_id != game_id)
        async with self._database.write(patient=True) as connection:
            await connection.execute(delete(people).where(people.c.id.in_(players), ~plays_elsewhere))
            for table in slips, verdicts, hands, absent_players, entries:
                await connection.execute(delete(table).where(table.c.game_id == game_id))
            await connection.execute(delete(games).where(games.c.id == game_id))
