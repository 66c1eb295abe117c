"""Provides one connection to Discord, from logging in to a clean shutdown."""

import asyncio
import logging
import signal
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.app.client import LOGIN_WITHIN, Client
from bot.common.storage.errors import StorageError, WentBack
from bot.discord_io.incoming import repairs
from bot.discord_io.outgoing.transport import FAILURES, bounded, describe, now, steady
from bot.upkeep.backups import DailyBackups

log = logging.getLogger(__name__)

SWEEP = 5  # Seconds between looks for what another process has done.
_AUTHENTICATION_FAILED = 4004


class TokenRefused(Exception):
    """Discord does not accept the token."""


class Unreachable(Exception):
    """Discord could not be reached, or would not keep the connection. The message says what to do."""


async def serve(client: Client) -> None:
    """Deals until SIGTERM or SIGINT. Raises `WentBack`, since only a fresh start makes a restore safe."""
    repairs.install()
    async with client:
        await client.app.database.migrate()  # A bad database should not cost one of the day's logins.
        running = asyncio.create_task(client.start(client.config.token))
        stopping: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        client.app.background.after(SWEEP, "sweep", partial(_sweep, client, stopping))
        client.app.lag.start(client.app.background, steady)
        DailyBackups(client.app.database, client.app.background, now).start()
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has none, and raises KeyboardInterrupt.
                asyncio.get_running_loop().add_signal_handler(number, stopping.cancel)
        try:
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopped = not running.done()
            await client.close()
            running.cancel()
            await asyncio.wait([running])
    if stopping.done() and not stopping.cancelled():
        raise stopping.result()
    if not running.cancelled() and (error := running.exception()) and not stopped:
        raise _in_plain_words(error) from None


async def application_of(token: str) -> discord.AppInfo:
    """Fetches the token's application over HTTP alone, so that it costs none of the day's logins."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await bounded(client.login(token), LOGIN_WITHIN)
        except (discord.LoginFailure, *FAILURES) as error:
            raise _in_plain_words(error) from None
        return client.application or await bounded(client.application_info())


async def _sweep(client: Client, stopping: asyncio.Future[WentBack]) -> None:
    try:
        if client.is_ready():
            await client.app.handover.sweep()
    except WentBack as error:
        if not stopping.done():
            stopping.set_result(error)
    except StorageError as error:
        log.warning("Cannot read the database (%s)", error)
    finally:
        client.app.background.after(SWEEP, "sweep", partial(_sweep, client, stopping))


def _in_plain_words(error: BaseException) -> BaseException:
    if isinstance(error, AttributeError) and error.name == "sequence" and error.__context__:
        error = error.__context__  # discord.py tries to resume a first connection that failed.
    closed = error.code if isinstance(error, discord.ConnectionClosed) else None
    if isinstance(error, discord.LoginFailure) or closed == _AUTHENTICATION_FAILED:
        return TokenRefused()
    if closed:
        return Unreachable(
            f"Discord closed the connection with code {closed}. Check SHARD_COUNT and SHARD_IDS."
        )
    if isinstance(error, (*FAILURES, discord.GatewayNotFound)):
        return Unreachable(
            f"Cannot reach Discord ({describe(error)}). Check this machine's network, and try again."
        )
    return error
