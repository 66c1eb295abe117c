"""Deletes one game, in writes so small that no move waits for them."""

from sqlalchemy import delete, exists, func, select

from bot.common.storage.database import Database
from bot.common.storage.schema import (
    absent_players,
    entries,
    games,
    hands,
    people,
    slips,
    verdicts,
)

_HANDS_AT_ONCE = 200


async def delete_game(database: Database, game_id: int) -> None:
    async with database.read() as connection:
        last = await connection.scalar(select(func.max(hands.c.number)).where(hands.c.game_id == game_id))
    for up_to in range(_HANDS_AT_ONCE, last or 0, _HANDS_AT_ONCE):
        async with database.write(low_priority=True) as connection:
            for table, number in (
                (slips, slips.c.hand),
                (verdicts, verdicts.c.hand),
                (hands, hands.c.number),
            ):
                await connection.execute(delete(table).where(table.c.game_id == game_id, number <= up_to))
    players = select(entries.c.user_id).where(entries.c.game_id == game_id)
    plays_elsewhere = exists().where(entries.c.user_id == people.c.id, entries.c.game_id != game_id)
    async with database.write(low_priority=True) as connection:
        await connection.execute(delete(people).where(people.c.id.in_(players), ~plays_elsewhere))
        for table in slips, verdicts, hands, absent_players, entries:
            await connection.execute(delete(table).where(table.c.game_id == game_id))
        await connection.execute(delete(games).where(games.c.id == game_id))
