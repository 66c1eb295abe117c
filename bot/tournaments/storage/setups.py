"""Stores the tournament formats that a server has saved by name."""

import json

from sqlalchemy import delete, select

from bot.common.storage.database import Database
from bot.common.storage.schema import setups
from bot.tournaments.storage.formats import restore_format, save_format
from engine.tournament.format import Format


class Setups:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int) -> dict[str, Format]:
        query = (
            select(setups.c.name, setups.c.saved).where(setups.c.guild_id == guild_id).order_by(setups.c.name)
        )
        async with self._database.read() as connection:
            return {
                name: restore_format(json.loads(saved)) for name, saved in await connection.execute(query)
            }

    async def save(self, guild_id: int, name: str, rules: Format) -> None:
        saved = {"saved": json.dumps(save_format(rules))}
        row = {"guild_id": guild_id, "name": name, **saved}
        async with self._database.write() as connection:
            await connection.execute(self._database.upsert(setups, row, update=saved))

    async def delete(self, guild_id: int, name: str) -> None:
        async with self._database.write() as connection:
            await connection.execute(
                delete(setups).where(setups.c.guild_id == guild_id, setups.c.name == name)
            )
