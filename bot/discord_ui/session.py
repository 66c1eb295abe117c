"""One connection to Discord, from logging in to a clean shutdown."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.config import Config
from bot.discord_ui.client import make_dealer
from bot.discord_ui.transport import FAILURES, describe

_AUTHENTICATION_FAILED = 4004


class TokenRefused(Exception):
    """Discord does not accept the token."""


class Unreachable(Exception):
    """Discord could not be reached, or would not keep the connection. The message says what to do."""


async def serve(config: Config, announce: Callable[[str], None]) -> None:
    """Deal until SIGTERM or SIGINT."""
    dealer = make_dealer(config)
    dealer.announce = announce
    async with dealer:
        await dealer.app.database.migrate()  # A bad database should not cost one of the day's logins.
        running = asyncio.create_task(dealer.start(config.token))
        stopping = asyncio.get_running_loop().create_future()
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has none, and raises KeyboardInterrupt.
                asyncio.get_running_loop().add_signal_handler(number, stopping.cancel)
        try:
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopped = not running.done()
            await dealer.close()
            running.cancel()
            await asyncio.wait([running])
    if not running.cancelled() and (error := running.exception()) and not stopped:
        raise _in_plain_words(error) from None


def _in_plain_words(error: BaseException) -> BaseException:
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
