"""Deletes a server's bankrolls, a few at a time, so that no move waits."""

from sqlalchemy import delete, select

from bot.common.storage.database import Database
from bot.common.storage.schema import accounts, chips_in_play, ledger, orders

_ROWS_AT_ONCE = 2000


async def delete_bankrolls(database: Database, guild_id: int) -> None:
    some = select(ledger.c.id).where(ledger.c.guild_id == guild_id).limit(_ROWS_AT_ONCE)
    while True:
        async with database.write(low_priority=True) as connection:
            if (await connection.execute(delete(ledger).where(ledger.c.id.in_(some)))).rowcount == 0:
                for table in chips_in_play, orders, accounts:
                    await connection.execute(delete(table).where(table.c.guild_id == guild_id))
                return
