"""Implements the checks behind `holdem doctor`."""

import logging
import shlex
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path

import typer

from bot.app.connection import TokenRefused, Unreachable, application_of
from bot.app.logs import start_logging
from bot.cli.running.serving import BAD_TOKEN, NO_TOKEN
from bot.common.config import ENV_FILE, Config, ConfigError, load_config, stray_settings
from bot.common.storage.database import Database
from bot.common.storage.errors import StorageError
from bot.discord_io.incoming.permissions import invite_link
from bot.upkeep.backups import daily_backups, latest_good_backup
from bot.upkeep.storage.health import examine, is_damaged

Findings = AsyncIterator[tuple[bool, str]]

NO_POLICY = "Discord's terms also ask for a Privacy Policy URL in its portal. See docs/hosts/hosting.md."


async def check_up() -> bool:
    try:
        config = load_config()
    except ConfigError as error:
        return _report("Settings", False, str(error))
    start_logging(config, logging.WARNING)
    checks = {"Settings": _settings(), "Database": _database(config), "Token": _token(config)}
    well = True
    for subject, findings in checks.items():
        async for finding in findings:
            well &= _report(subject, *finding)
    return well


def _report(subject: str, well: bool, words: str) -> bool:
    typer.echo(f"{'ok ' if well else 'FIX'}  {subject}: {words}".replace("\n", "\n     "))
    return well


async def _settings() -> Findings:
    found = ENV_FILE.is_file()
    yield (
        True,
        "Read from " + (f"{Path.cwd() / ENV_FILE} and the environment." if found else "the environment."),
    )
    for written, meant in stray_settings().items():
        yield False, f"{written} in {ENV_FILE} is not a setting. Rename it to {meant}."
    if not found and (text_file := ENV_FILE.with_name(".env.txt")).is_file():
        yield False, f"{text_file} is not read. Rename it to {ENV_FILE}."


async def _database(config: Config) -> Findings:
    try:
        async with aclosing(Database(config.database_url)) as database:
            if database.file and (loss := _loss_of(database.file)):
                yield False, loss
                return
            async for finding in examine(database):
                yield finding
            if database.file and (backups := daily_backups(database.file)):
                yield True, f"Daily backups: {len(backups)}. The latest is {backups[0]}."
    except StorageError as error:
        yield False, f"Cannot use it: {str(error).rstrip('.')}.\nDATABASE_URL names it; see .env.example."


def _loss_of(file: Path) -> str:
    """Says how to get back a SQLite file that is damaged or gone. It is empty if nothing is lost."""
    if is_damaged(file):
        fault = f"{file} is damaged."
    elif daily_backups(file) and not (file.is_file() and file.stat().st_size):
        fault = f"{file} is missing or empty, though it has been backed up."
    else:
        return ""
    if (backup := latest_good_backup(file)) is None:
        own = "If you have one of your own, stop the bot and run: holdem restore FILE"
        return f"{fault} It has no good daily backup.\n{own}"
    command = f"holdem restore {shlex.quote(str(backup))}"
    return f"{fault} The latest good backup is {backup}.\nStop the bot, and run: {command}"


async def _token(config: Config) -> Findings:
    if not config.token:
        yield False, NO_TOKEN
        return
    try:
        application = await application_of(config.token)
    except TokenRefused:
        yield False, BAD_TOKEN
    except Unreachable as error:
        yield False, str(error)
    else:
        accepted = f"Discord accepts it, for {application.name}. To invite the bot:"
        reminder = "" if application.privacy_policy_url else f"\n{NO_POLICY}"
        yield True, f"{accepted}\n{invite_link(application.id)}{reminder}"
        if application.interactions_endpoint_url:
            yield (
                False,
                "Clicks go to the application's Interactions Endpoint URL. Clear it in Discord's portal.",
            )
        if application.bot_require_code_grant:
            yield False, "The invite link cannot work. Under Bot, turn off Requires OAuth2 Code Grant."
