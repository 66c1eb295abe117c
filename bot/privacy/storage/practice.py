"""Deletes people's practice. The rounds of their mistakes are in `slips`, and go with those."""

from sqlalchemy import delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.schema import daily_solvers, entries, exercises, learners, ratings


async def erase_practice(connection: AsyncConnection, user_id: int) -> None:
    for table in ratings, exercises, learners, daily_solvers:
        await connection.execute(delete(table).where(table.c.user_id == user_id))


async def purge_practice(connection: AsyncConnection, guild_id: int) -> None:
    """Erases the practice of those who last practised in a departed server, unless they have a game
    elsewhere.
    """
    here, theirs = learners.c.guild_id == guild_id, entries.c.user_id == learners.c.user_id
    gone = select(learners.c.user_id).where(here, ~exists().where(theirs))
    for user_id in list(await connection.scalars(gone)):
        await erase_practice(connection, user_id)
    # The others' practice now lasts as long as the server of their latest game.
    latest = select(entries.c.guild_id).where(theirs).order_by(entries.c.game_id.desc()).limit(1)
    await connection.execute(update(learners).where(here).values(guild_id=latest.scalar_subquery()))
