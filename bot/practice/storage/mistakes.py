"""Stores each person's marked-down decisions, as a queue to practise."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy import ColumnElement, func, select, update

from bot.common.storage.database import Database
from bot.common.storage.schema import slips
from bot.practice.rules.mistakes import Backlog, Focus, Mistake, next_gap
from bot.practice.storage.exercises import Exercises


class Dealt(BaseModel):
    mistake: Mistake
    focus: Focus


class Rescheduled(NamedTuple):
    due_at: float | None  # None once it is learned.


class Mistakes:
    def __init__(self, database: Database) -> None:
        self._database, self.dealt = database, Exercises(database, "mistake", Dealt)

    async def backlog(self, user_id: int, now: float, focus: Focus, without: Collection[int]) -> Backlog:
        """Returns a person's backlog of mistakes, leaving out the games in `without`."""
        theirs = slips.c.user_id == user_id, slips.c.game_id.not_in(without)
        due = *theirs, slips.c.due_at <= now
        in_game = slips.c.game_id == focus.game_id
        key = slips.c.game_id, slips.c.hand, slips.c.step
        order = (in_game & (slips.c.hand == focus.hand)).desc(), in_game.desc(), slips.c.cost.desc(), *key
        async with self._database.read() as connection:
            first = (await connection.execute(select(*key).where(*due).order_by(*order).limit(1))).first()
            return Backlog(
                Mistake(*first) if first else None,
                await connection.scalar(select(func.count()).where(*due)) or 0,
                await connection.scalar(
                    select(func.min(slips.c.due_at)).where(*theirs, slips.c.due_at > now)
                ),
            )

    async def answer(
        self, user_id: int, ticket: int, mistake: Mistake, now: float, *, solved: bool
    ) -> Rescheduled | None:
        """Records an answer and reschedules the mistake. Returns None if it is no longer open."""
        slip = _slip(user_id, mistake)
        async with self._database.write() as connection:
            if not await self.dealt.close(connection, user_id, ticket):
                return None
            returns = await connection.scalar(select(slips.c.returns).where(*slip)) or 0
            gap = next_gap(returns, solved=solved)
            due_at = gap and now + gap
            await connection.execute(update(slips).where(*slip).values(returns=returns + 1, due_at=due_at))
        return Rescheduled(due_at)

    async def retire(self, user_id: int, mistake: Mistake) -> None:
        async with self._database.write() as connection:
            await connection.execute(update(slips).where(*_slip(user_id, mistake)).values(due_at=None))


def _slip(user_id: int, mistake: Mistake) -> tuple[ColumnElement[bool], ...]:
    return slips.c.user_id == user_id, *(slips.c[name] == value for name, value in mistake._asdict().items())
