"""Stores each person's preferences."""

from dataclasses import asdict
from typing import Any

from async_lru import alru_cache
from sqlalchemy import bindparam, select

from bot.common.settings.preferences import Preferences
from bot.common.storage.database import Database
from bot.common.storage.schema import people

# Where each field of `Preferences` is kept.
_COLUMNS = {
    "dms": people.c.dms,
    "pings": people.c.pings,
    "four_colours": people.c.four_colours,
    "auto_hints": people.c.auto_hints,
    "auto_verdicts": people.c.auto_verdicts,
    "table_as_text": people.c.table_as_text,
    "run_twice": people.c.run_twice,
    "language": people.c.language,
    "discord_locale": people.c.discord_locale,
    "dm_channel_id": people.c.dm_channel_id,
    "dms_closed_until": people.c.dms_closed_until,
    "told_dms_closed": people.c.told_dms_closed,
}
_PREFERENCES = select(*(column.label(field) for field, column in _COLUMNS.items())).where(
    people.c.id == bindparam("user")
)
# Seconds, which is how late another process's change can be seen. On SQLite there is seldom another.
KEPT_FOR, KEPT_FOR_ON_SQLITE = 15, 120
_MOST_KEPT = 4096


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A seat message asks for them after every move.
        self._kept = alru_cache(_MOST_KEPT, ttl=KEPT_FOR_ON_SQLITE if database.file else KEPT_FOR)(self._read)

    async def get(self, user_id: int) -> Preferences:
        return await self._kept(user_id)

    def changed(self, user_id: int) -> None:
        self._kept.cache_invalidate(user_id)

    async def _read(self, user_id: int) -> Preferences:
        async with self._database.read() as connection:
            row = (await connection.execute(_PREFERENCES, {"user": user_id})).first()
        return Preferences(**row._asdict()) if row else Preferences()

    async def change(self, user_id: int, **changes: Any) -> None:
        new = {"id": user_id, **_by_column(asdict(Preferences(**changes)))}
        async with self._database.write() as connection:
            await connection.execute(self._database.upsert(people, new, update=_by_column(changes)))
        self.changed(user_id)


def _by_column(by_field: dict[str, Any]) -> dict[str, Any]:
    return {_COLUMNS[field].name: value for field, value in by_field.items()}
