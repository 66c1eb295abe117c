"""Stores what each person has been asked and has yet to answer. It can be answered once."""

from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError
from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import Database
from bot.common.storage.schema import exercises
from bot.practice.storage.learners import enrol

Saved = TypeVar("Saved", bound=BaseModel)


class Exercises(Generic[Saved]):
    def __init__(self, database: Database, source: str, form: type[Saved]) -> None:
        self._database, self._source, self._form = database, source, form

    async def pose(self, user_id: int, guild_id: int, ticket: int, saved: Saved) -> None:
        """Stores a person's exercise, in place of any that they have open."""
        posed = {"ticket": ticket, "saved": saved.model_dump_json()}
        row = {"user_id": user_id, "source": self._source, **posed}
        async with self._database.write() as connection:
            await enrol(self._database, connection, user_id, guild_id)
            await connection.execute(self._database.upsert(exercises, row, update=posed))

    async def open_for(self, user_id: int) -> tuple[int, Saved] | None:
        """Returns a person's open exercise, with its ticket.

        A damaged one is as good as none, since the next takes its place.
        """
        theirs = select(exercises.c.ticket, exercises.c.saved).where(*self._of(user_id))
        async with self._database.read() as connection:
            row = (await connection.execute(theirs)).first()
        try:
            return (row.ticket, self._form.model_validate_json(row.saved)) if row else None
        except ValidationError:
            return None

    async def close(self, connection: AsyncConnection, user_id: int, ticket: int) -> bool:
        """Closes an exercise, and returns whether it was still open."""
        posed = delete(exercises).where(*self._of(user_id), exercises.c.ticket == ticket)
        return bool((await connection.execute(posed)).rowcount)

    def _of(self, user_id: int) -> tuple[ColumnElement[bool], ...]:
        return exercises.c.user_id == user_id, exercises.c.source == self._source
