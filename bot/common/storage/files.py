"""A SQLite database's files hold the seed of every deck, so only their owner may read them."""

import logging
from contextlib import suppress
from pathlib import Path
from stat import S_IMODE, S_IRWXG, S_IRWXO

log = logging.getLogger(__name__)

OWNER_ONLY = 0o600
BACKUPS_KEPT = 7  # Of the daily ones.
_OTHERS = S_IRWXG | S_IRWXO


def files_of(database: Path) -> list[Path]:
    """Returns the database's file, and then those that SQLite may keep beside it."""
    real = database.resolve()
    return [real.with_name(real.name + suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def backups_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def make_private(database: Path) -> None:
    """Makes the file if it is missing. SQLite gives the others its mode when it makes them."""
    files = files_of(database)
    files[0].parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):  # Opening and closing one that exists would drop this process's locks.
        files[0].touch(OWNER_ONLY, exist_ok=False)
    for file in files:
        try:
            if file.is_file() and (mode := S_IMODE(file.stat().st_mode)) & _OTHERS:
                file.chmod(mode & ~_OTHERS)
        except FileNotFoundError:
            continue  # Another process has just closed the database.
        except OSError as error:
            log.warning("Others can read %s (%s). Make the bot's user its owner", file, error.strerror)
