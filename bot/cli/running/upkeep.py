"""`holdem doctor`, `holdem backup` and `holdem copy-db`."""

import asyncio
from collections.abc import Coroutine
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.output import fail, say
from bot.cli.running.serving import configured


def doctor() -> None:
    """Check the settings, the database and the token, and say how to fix what is wrong."""
    from bot.cli.running.checkup import check_up

    raise typer.Exit(0 if asyncio.run(check_up()) else 1)


def backup(
    target: Annotated[
        Path, typer.Argument(help="A new file, or a folder for one named by the time.", show_default="here")
    ] = Path(),
) -> None:
    """Copy the database to a SQLite file. The bot may be running."""
    if target.is_dir():
        target /= f"holdem-{datetime.now(UTC):%Y%m%d-%H%M%S}.bak"
    if target.exists():
        fail(f"{target} exists already, and has been left alone. Name a new file.")
    if not target.parent.is_dir():
        fail(f"There is no folder {target.parent}. Make it first.")
    _attempt("back up", _back_up(configured().database_url, target))
    typer.echo(target)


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
    _attempt("copy", _copy(source, target))


async def _back_up(setting: str, target: Path) -> None:
    from bot.storage.database import Database
    from bot.storage.upkeep.copying import back_up

    async with aclosing(Database(setting)) as database:
        await back_up(database, target)


async def _copy(*places: str) -> None:
    from bot.storage.database import Database
    from bot.storage.upkeep.copying import copy

    first, second = (Database(place) if "://" in place else Database.at(Path(place)) for place in places)
    async with aclosing(first) as source, aclosing(second) as target:
        rows = await copy(source, target)
    typer.echo(
        f"Copied {source} to {target}: " + ", ".join(f"{n:,} {name}" for name, n in rows.items()) + "."
    )
    say("Make sure that DATABASE_URL names the new database, and start the bot.")


def _attempt(what: str, work: Coroutine[Any, Any, None]) -> None:
    from bot.storage.errors import StorageError

    try:
        asyncio.run(work)
    except (StorageError, OSError) as error:
        fail(f"Cannot {what}: {str(error).rstrip('.')}.")
