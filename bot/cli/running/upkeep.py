"""Implements `holdem doctor`, `holdem backup`, `holdem restore` and `holdem copy-db`."""

import asyncio
import os
from collections.abc import Coroutine
from contextlib import aclosing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.running.serving import configured
from bot.common.console import fail, say


def doctor() -> None:
    """Check the settings, the database and the token, and say how to fix what is wrong."""
    from bot.cli.running.checkup import check_up

    raise typer.Exit(0 if asyncio.run(check_up()) else 1)


def backup(
    target: Annotated[
        str, typer.Argument(help="A new file, or a folder for one named by the time.", show_default="here")
    ] = ".",
) -> None:
    """Copy the database to a SQLite file. The bot may be running."""
    file = Path(target)
    if _names_a_folder(target):
        file /= f"holdem-{_time()}.bak"
    if file.exists():
        fail(f"{file} exists already, and has been left alone. Name a new file.")
    if file.parent.is_file():
        fail(f"{file.parent} is a file, and not a folder. Move it, or name another folder.")
    if not file.parent.is_dir():  # It may be on a disk that is not mounted, so it is not made here.
        fail(f"There is no folder {file.parent}. Make it first.")
    _attempt("back up", _back_up(configured().database_url, file))
    typer.echo(file)


def restore(file: Annotated[Path, typer.Argument(help="A file that `holdem backup` wrote.")]) -> None:
    """Put a backup in place of the database, and keep what that held in a file. Stop the bot first."""
    _attempt("restore", _restore(file, configured().database_url))


def copy_db(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file, or a database's URL.")],
    target: Annotated[str | None, typer.Argument(metavar="[TO]", help="An empty database.")] = None,
) -> None:
    """Copy a whole installation into an empty database, as from SQLite to PostgreSQL.

    With one argument, DATABASE_URL is the other: a PostgreSQL URL is copied to, and a file is copied from.
    """
    if target is None:
        own = configured().database_url
        source, target = (own, source) if source.lower().startswith("postgres") else (source, own)
    for place in source, target:
        if "://" not in place and _names_a_folder(place):
            fail(f"{place} is a folder. Name a database's file, or its URL.")
    _attempt("copy", _copy(source, target))


def _names_a_folder(typed: str) -> bool:
    """Returns whether the typed path is a folder. It reads the text, since `Path` drops a closing slash."""
    return typed.removesuffix(".").endswith(("/", os.sep)) or Path(typed).is_dir()


async def _back_up(setting: str, target: Path) -> None:
    from bot.common.storage.database import Database
    from bot.upkeep.storage.restoring import make_backup

    async with aclosing(Database(setting)) as database:
        await make_backup(database, target)


async def _restore(backup: Path, setting: str) -> None:
    from bot.common.storage.database import Database
    from bot.upkeep.storage.restoring import restore

    async with aclosing(Database(setting)) as database:
        kept = _unused_name(f"{database.file or 'holdem'}.before-restore-{_time()}")
        replaced = await restore(backup, database, kept)
    typer.echo(f"Restored {backup} to {database}." + (f" What that held is in {kept}." if replaced else ""))
    say("Start the bot. It voids the hands that were in play, and says so in their channels.")


def _unused_name(stem: str) -> Path:
    names = (Path(f"{stem}-{n}.bak" if n > 1 else f"{stem}.bak") for n in count(1))
    return next(name for name in names if not name.exists())


def _time() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"


async def _copy(*places: str) -> None:
    from bot.common.storage.database import Database
    from bot.upkeep.storage.copying import copy

    first, second = (Database(place) if "://" in place else Database.at(Path(place)) for place in places)
    async with aclosing(first) as source, aclosing(second) as target:
        rows = await copy(source, target)
    typer.echo(
        f"Copied {source} to {target}: " + ", ".join(f"{n:,} {name}" for name, n in rows.items()) + "."
    )
    say("Make sure that DATABASE_URL names the new database, and start the bot.")


def _attempt(what: str, work: Coroutine[Any, Any, None]) -> None:
    from bot.common.storage.errors import StorageError

    try:
        asyncio.run(work)
    except (StorageError, OSError) as error:
        fail(f"Cannot {what}: {str(error).rstrip('.')}.")
