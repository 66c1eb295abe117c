"""Each person's preferences."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import select

from bot.domain.preferences import Preferences
from bot.storage.database import Database
from bot.storage.schema import people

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


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> Preferences:
        query = select(*(column.label(field) for field, column in _COLUMNS.items())).where(
            people.c.id == user_id
        )
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
        return Preferences(**row._asdict()) if row else Preferences()

    async def change(self, user_id: int, **changes: Any) -> None:
        new = {"id": user_id, **_by_column(asdict(Preferences(**changes)))}
        async with self._database.write() as connection:
            await connection.execute(self._database.upsert(people, new, update=_by_column(changes)))


def _by_column(by_field: dict[str, Any]) -> dict[str, Any]:
    return {_COLUMNS[field].name: value for field, value in by_field.items()}
