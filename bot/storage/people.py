"""Each person's own settings."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.records import Person
from bot.storage.schema import people


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> Person:
        async with self._database.read() as connection:
            row = (await connection.execute(select(people).where(people.c.id == user_id))).first()
        return Person(**row._asdict()) if row else Person(user_id)

    async def change(self, user_id: int, **changes: Any) -> None:
        new = asdict(Person(user_id, **changes))
        async with self._database.write() as connection:
            await connection.execute(self._database.upsert(people, new, update=changes))
