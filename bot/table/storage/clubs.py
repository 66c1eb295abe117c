"""Stores each server's settings.

One is a row, so a new one needs no migration and two changes never collide.
"""

import json
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import select

from bot.common.settings.club import Club
from bot.common.storage.database import Database
from bot.common.storage.schema import club_settings
from bot.table.storage.saves.sessions import restore_options, save_options

_CLUB = TypeAdapter(Club)


class Clubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int) -> Club:
        query = select(club_settings.c.name, club_settings.c.value).where(
            club_settings.c.guild_id == guild_id
        )
        async with self._database.read() as connection:
            saved = {name: json.loads(value) for name, value in await connection.execute(query)}
        return _CLUB.validate_python(saved | {"table": restore_options(saved.get("table", {}))})

    async def languages(self) -> dict[int, str]:
        """Returns the language of each server that has chosen one."""
        query = select(club_settings.c.guild_id, club_settings.c.value).where(
            club_settings.c.name == "language"
        )
        async with self._database.read() as connection:
            return {guild_id: json.loads(value) for guild_id, value in await connection.execute(query)}

    async def change(self, guild_id: int, **changes: Any) -> None:
        club = Club(**changes)
        saved = _CLUB.dump_python(club, mode="json") | {"table": save_options(club.table)}
        async with self._database.write() as connection:
            for name in changes:
                value = {"value": json.dumps(saved[name])}
                row = {"guild_id": guild_id, "name": name, **value}
                await connection.execute(self._database.upsert(club_settings, row, update=value))
