"""Stores shared hands and their votes, for as long as their buttons work."""

from collections import Counter
from collections.abc import Callable

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.coaching.rules.sharing import Answers, Question, SharedHand
from bot.coaching.storage.verdicts import pack_verdicts, unpack_verdicts
from bot.common.storage.database import Database
from bot.common.storage.era import catch_up_with, current_era
from bot.common.storage.schema import shared_hands, votes
from bot.table.storage.imported import dump_imported, load_imported

DAYS_SHARED = 30
_DAY = 24 * 60 * 60
_PLAYED = -1  # The key of the verdict on what the sharer did. The options count from 0.


class SharedHands:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def add(self, shared: SharedHand) -> int:
        """Returns its id."""
        answers = shared.answers
        verdicts = dict(enumerate(answers.by_option)) | ({_PLAYED: answers.played} if answers.played else {})
        row = shared_hands.insert().values(
            user_id=shared.user_id,
            guild_id=shared.guild_id,
            game_id=shared.game_id,
            era=current_era(),
            shared_at=self._now(),
            for_prizes=shared.question.for_prizes,
            saved=dump_imported(shared.question.spot),
            verdicts=pack_verdicts(verdicts),
        )
        async with self._database.write() as connection:
            return int((await connection.execute(row.returning(shared_hands.c.id))).scalar_one())

    async def posted_as(self, share_id: int, message_id: int) -> None:
        async with self._database.write() as connection:
            await connection.execute(
                update(shared_hands).filter_by(id=share_id).values(message_id=message_id)
            )

    async def get(self, share_id: int) -> SharedHand | None:
        async with self._database.read() as connection:
            row = (await connection.execute(select(shared_hands).filter_by(id=share_id))).one_or_none()
        if row is None:
            return None
        catch_up_with(row.era)
        verdicts = unpack_verdicts(row.verdicts)
        played = verdicts.pop(_PLAYED, None)
        answers = Answers(tuple(verdicts[option] for option in sorted(verdicts)), played)
        options = tuple(verdict.played for verdict in answers.by_option)
        question = Question(load_imported(row.saved), options, row.for_prizes)
        return SharedHand(question, answers, row.user_id, row.guild_id, row.game_id, row.message_id, row.era)

    async def count_lately(self, user_id: int, seconds: float) -> int:
        lately = shared_hands.c.user_id == user_id, shared_hands.c.shared_at > self._now() - seconds
        async with self._database.read() as connection:
            return await connection.scalar(select(func.count()).where(*lately)) or 0

    async def vote(self, share_id: int, user_id: int, option: int) -> tuple[int, Counter[int]] | None:
        """Counts a person's first vote. Returns it with everyone's, or None if the hand has just gone."""
        row = {"share_id": share_id, "user_id": user_id, "choice": option}
        held = select(shared_hands.c.id).filter_by(id=share_id).with_for_update()
        async with self._database.write() as connection:
            if await connection.scalar(held) is None:
                return None
            await connection.execute(self._database.upsert(votes, row, update={"user_id": user_id}))
            cast = await connection.execute(
                select(votes.c.user_id, votes.c.choice).filter_by(share_id=share_id)
            )
            by_person = {vote.user_id: vote.choice for vote in cast}
        return by_person[user_id], Counter(by_person.values())

    async def remove(self, share_id: int) -> None:
        async with self._database.write() as connection:
            await _delete(connection, shared_hands.c.id == share_id)

    async def drop_old(self) -> None:
        async with self._database.write(low_priority=True) as connection:
            await _delete(connection, shared_hands.c.shared_at <= self._now() - DAYS_SHARED * _DAY)


async def erase_shared(connection: AsyncConnection, user_id: int) -> None:
    """Deletes a person's votes, and the hands that they shared with everyone's votes on them."""
    await _delete(connection, shared_hands.c.user_id == user_id)
    await connection.execute(delete(votes).filter_by(user_id=user_id))


async def _delete(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    going = select(shared_hands.c.id).where(which)
    await connection.execute(going.with_for_update())  # So that no vote arrives between the two deletions.
    await connection.execute(delete(votes).where(votes.c.share_id.in_(going)))
    await connection.execute(delete(shared_hands).where(which))
