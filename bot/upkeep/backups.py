"""Makes a checked backup of a SQLite database each day, and keeps the last seven."""

import asyncio
import logging
import shutil
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.common.background import Background
from bot.common.storage.database import Database
from bot.common.storage.errors import StorageError
from bot.common.storage.files import BACKUPS_KEPT, backups_folder
from bot.upkeep.storage.restoring import is_sound, make_backup

log = logging.getLogger(__name__)

# All in seconds.
FIRST_LOOK = 60  # After start-up, which has enough to do.
NEXT_LOOK = 60 * 60  # Looking often also tries a failed backup again, and follows a change of the clock.
_NAME = "holdem-%Y%m%d-%H%M%S.bak"
_PATTERN = "holdem-????????-??????.bak"
_UNCHECKED = "unchecked-"
_OWNER_ONLY = 0o700


class DailyBackups:
    def __init__(self, database: Database, background: Background, now: Callable[[], float]) -> None:
        self._database, self._background, self._now = database, background, now

    def start(self) -> None:
        self._background.after(FIRST_LOOK, "backup", self.make_if_due)

    async def make_if_due(self) -> None:
        """Makes today's backup if there is none. Older ones go only once it has passed its check."""
        if (file := self._database.file) is None:
            return
        self._background.after(NEXT_LOOK, "backup", self.make_if_due)
        now = datetime.fromtimestamp(self._now(), UTC)
        target = backups_folder(file) / now.strftime(_NAME)
        unchecked = target.with_name(_UNCHECKED + target.name)
        try:
            if not any(_day_of(each) == _day_of(target) for each in daily_backups(file)):
                await asyncio.to_thread(_make_room, file)
                await make_backup(self._database, unchecked)
                await asyncio.to_thread(_keep, unchecked, target, file)
                log.info("Backed up the database to %s", target)
        except (StorageError, OSError) as error:
            log.warning("The daily backup failed (%s). Earlier ones are kept; trying again in an hour", error)


def daily_backups(database: Path) -> list[Path]:
    """Lists a database's daily backups, the latest first."""
    return sorted(backups_folder(database).glob(_PATTERN), reverse=True)


def latest_good_backup(database: Path) -> Path | None:
    return next(filter(is_sound, daily_backups(database)), None)


def _day_of(backup: Path) -> str:
    return backup.name.split("-")[1]


def _make_room(database: Path) -> None:
    """Clears what an earlier try left, and refuses to fill the disk that the games are saved on."""
    folder = backups_folder(database)
    folder.mkdir(_OWNER_ONLY, exist_ok=True)
    for left in folder.glob(f"{_UNCHECKED}*"):
        left.unlink(missing_ok=True)
    if shutil.disk_usage(folder).free < 2 * database.stat().st_size:
        raise StorageError("its disk has too little room")


def _keep(unchecked: Path, target: Path, database: Path) -> None:
    if not is_sound(unchecked):
        unchecked.unlink()
        raise StorageError("the copy is damaged. Run `holdem doctor`")
    unchecked.rename(target)
    for old in [each for each in daily_backups(database) if each != target][BACKUPS_KEPT - 1 :]:
        old.unlink(missing_ok=True)
