"""Notices a database that goes back under the running bot, as after a failover or `pg_restore`."""

from collections import defaultdict
from typing import NoReturn

from cachetools import LRUCache
from sqlalchemy import Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.errors import WentBack

_MOST_KEPT = 10_000  # Of each kind. Any loss shows in the rows that were used last.


class Revisions:
    """Remembers the latest revision of the games and tournaments that this process has lately used."""

    def __init__(self) -> None:
        self.went_back = False
        self._latest: defaultdict[Table, LRUCache[int, int]] = defaultdict(lambda: LRUCache(_MOST_KEPT))

    def note(self, table: Table, row_id: int, revision: int) -> None:
        """Notes a revision. Call it only once that revision has been committed."""
        self._latest[table][row_id] = max(revision, self._latest[table].get(row_id, 0))

    async def check_read(self, connection: AsyncConnection, table: Table, row_id: int, revision: int) -> None:
        if revision < (latest := self._latest[table].get(row_id, 0)):
            # It is read again, since a save may have overtaken the first reading.
            again = await connection.scalar(select(table.c.revision).where(table.c.id == row_id))
            if again is not None and again < latest:
                self._give_up()
        self.note(table, row_id, revision)

    def check_new(self, table: Table, row_id: int) -> None:
        if row_id in self._latest[table]:
            self._give_up()

    def _give_up(self) -> NoReturn:
        self.went_back = True
        raise WentBack
