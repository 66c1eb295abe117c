"""Wipes erased rows from SQLite's log, which cannot be done while another program is reading it."""

import logging

from bot.common.background import Background
from bot.common.storage.database import Database
from bot.common.storage.errors import StorageError

log = logging.getLogger(__name__)

RETRY = 30  # Seconds.


class Scrubber:
    def __init__(self, database: Database, background: Background) -> None:
        self._database, self._background = database, background

    async def scrub(self) -> bool:
        """Empties the database's log, and returns whether that worked.

        If it is not, this is tried again until it is.
        """
        self._background.after(RETRY, "scrub", self.scrub_when_possible)
        if emptied := await self._database.scrub():
            self._background.cancel("scrub")
        return emptied

    async def scrub_when_possible(self) -> None:
        try:
            if not await self.scrub():
                log.info("Another program is reading the database, so its log will be emptied later")
        except StorageError as error:
            log.warning("The database's log will be emptied later (%s)", error)
