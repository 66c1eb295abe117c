"""Implements the checks behind `holdem doctor`."""

import logging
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
from bot.upkeep.storage.health import examine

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
            async for finding in examine(database):
                yield finding
    except StorageError as error:
        yield False, f"Cannot use it: {str(error).rstrip('.')}.\nDATABASE_URL names it; see .env.example."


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
