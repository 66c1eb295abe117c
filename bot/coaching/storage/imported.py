"""Stores the verdicts on an imported hand beside it, so that each step of its replay need not grade it."""

from collections.abc import Mapping

from sqlalchemy import select, update

from bot.coaching.storage.verdicts import pack_verdicts, unpack_verdicts
from bot.common.storage.database import Database
from bot.common.storage.schema import imported_hands
from engine.coach.review import Verdict


class ImportedVerdicts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int, number: int) -> dict[int, Verdict] | None:
        """Returns the verdicts by step, or None if the hand has yet to be graded."""
        stored = select(imported_hands.c.verdicts).filter_by(user_id=user_id, number=number)
        async with self._database.read() as connection:
            packed = await connection.scalar(stored)
        return None if packed is None else unpack_verdicts(packed)

    async def add(self, user_id: int, number: int, by_step: Mapping[int, Verdict]) -> None:
        row = update(imported_hands).filter_by(user_id=user_id, number=number)
        async with self._database.write() as connection:
            await connection.execute(row.values(verdicts=pack_verdicts(by_step)))
